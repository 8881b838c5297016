package table

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"groundrules/internal/baseball"
	"groundrules/internal/one"
)

// packVersion is the first byte of a packed game.
const packVersion = 1

// PackPlays writes a game's rosters and events in about 2 KB. It is the stored form of Event, as varints: each word is
// spelled out where it first comes, and after that goes by its place, so nothing rests on the program's numbering.
// A clause goes by its place in the game's own rulebook.
func PackPlays(rosters [2][]string, events []baseball.Event) []byte {
	p := &packer{packed: append(make([]byte, 0, 4096), packVersion), places: map[string]int{}}
	for _, roster := range rosters {
		p.number(len(roster))
		for _, id := range roster {
			p.word(id)
		}
	}
	p.number(len(events))
	for i := range events {
		p.event(wordsFor(&events[i]), int(events[i].Clause))
	}
	return p.packed
}

type packer struct {
	packed []byte
	places map[string]int
}

func (p *packer) number(n int) { p.packed = binary.AppendVarint(p.packed, int64(n)) }

// word writes a known word's place, from 1, or else minus a new one's length, and its letters.
func (p *packer) word(w string) {
	if place, known := p.places[w]; known {
		p.number(place)
		return
	}
	p.places[w] = len(p.places) + 1
	p.number(-len(w))
	p.packed = append(p.packed, w...)
}

func (p *packer) numbers(list []int) {
	p.number(len(list))
	for _, n := range list {
		p.number(n)
	}
}

// sparse writes which of some words and numbers are set, and then those.
func (p *packer) sparse(words []string, numbers ...int) {
	set := 0
	for i, w := range words {
		set |= one.If(w != "") << i
	}
	for i, n := range numbers {
		set |= one.If(n != 0) << (len(words) + i)
	}
	p.number(set)
	for ; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros(uint(set)); i < len(words) {
			p.word(words[i])
		} else {
			p.number(numbers[i-len(words)])
		}
	}
}

func (p *packer) event(e Event, clause int) {
	p.word(e.Kind)
	p.sparse([]string{e.Position, e.Base, e.Subject, e.Scope},
		one.If(e.Play != nil), int(e.Player), int(e.Slot), int(e.Value), clause, int(e.Index), int(e.Extra))
	if e.Play == nil {
		return
	}
	p.sparse([]string{e.Play.Type, e.Play.Oddity}, e.Play.Fielder, len(e.Play.Runners), one.If(e.Play.Bunt))
	p.numbers(e.Play.Errors)
	for _, r := range e.Play.Runners {
		p.sparse([]string{r.From, r.To}, one.If(r.Out), one.If(r.Force), one.If(r.Stealing), one.If(r.Spared), int(r.Gift))
		p.numbers(r.Relay)
	}
}

// UnpackPlays reads what PackPlays wrote.
func UnpackPlays(packed []byte) (rosters [2][]string, events []baseball.Event, err error) {
	if len(packed) == 0 || packed[0] != packVersion {
		return rosters, nil, fmt.Errorf("these plays are not in format %d, which this Groundrules reads", packVersion)
	}
	u := &unpacker{rest: packed[1:]}
	for side := range rosters {
		for range u.length() {
			rosters[side] = append(rosters[side], u.word())
		}
	}
	var missed string
	for range u.length() {
		saved, clause := u.event()
		e := saved.load(&missed)
		e.Clause = uint16(clause)
		events = append(events, e)
	}
	if u.damaged || len(u.rest) > 0 {
		return rosters, nil, errors.New("the stored plays are damaged")
	}
	return rosters, events, unknown(missed)
}

// unpacker gives zeros once it has found damage.
type unpacker struct {
	rest    []byte
	words   []string
	damaged bool
}

func (u *unpacker) number() int {
	n, size := binary.Varint(u.rest)
	if !u.sound(size > 0) {
		return 0
	}
	u.rest = u.rest[size:]
	return int(n)
}

func (u *unpacker) sound(holds bool) bool {
	if !holds {
		u.rest, u.damaged = nil, true
	}
	return holds
}

// bounded is a count of things that each take at least a byte.
func (u *unpacker) bounded(n int) int { return n * one.If(u.sound(n >= 0 && n <= len(u.rest))) }

func (u *unpacker) length() int { return u.bounded(u.number()) }

func (u *unpacker) word() string {
	place := u.number()
	if place <= 0 {
		length := u.bounded(-place)
		u.words, u.rest = append(u.words, string(u.rest[:length])), u.rest[length:]
		place = len(u.words)
	}
	if !u.sound(place <= len(u.words)) {
		return ""
	}
	return u.words[place-1]
}

func (u *unpacker) numbers() (list []int) {
	for range u.length() {
		list = append(list, u.number())
	}
	return list
}

// sparse fills some words in, and gives the numbers after them.
func (u *unpacker) sparse(words ...*string) (numbers [8]int) {
	for set := u.number(); u.sound(set >= 0 && set < 1<<(len(words)+len(numbers))) && set != 0; set &= set - 1 {
		if i := bits.TrailingZeros(uint(set)); i < len(words) {
			*words[i] = u.word()
		} else {
			numbers[i-len(words)] = u.number()
		}
	}
	return numbers
}

func (u *unpacker) event() (e Event, clause int) {
	e.Kind = u.word()
	n := u.sparse(&e.Position, &e.Base, &e.Subject, &e.Scope)
	e.Player, e.Slot, e.Value, e.Index, e.Extra = baseball.Player(n[1]), uint8(n[2]), int16(n[3]), uint8(n[5]), int16(n[6])
	if n[0] != 0 {
		e.Play = u.play()
	}
	return e, n[4]
}

func (u *unpacker) play() *Play {
	p := new(Play)
	n := u.sparse(&p.Type, &p.Oddity)
	p.Fielder, p.Bunt, p.Errors = n[0], n[2] != 0, u.numbers()
	for range u.bounded(n[1]) {
		var r Runner
		n := u.sparse(&r.From, &r.To)
		r.Out, r.Force, r.Stealing, r.Spared, r.Gift, r.Relay = n[0] != 0, n[1] != 0, n[2] != 0, n[3] != 0, uint8(n[4]), u.numbers()
		p.Runners = append(p.Runners, r)
	}
	return p
}
