package card

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// attribute is one "key value" of a set, a club or a card. The reader, the writer and the drawn card share them.
type attribute[T any] struct {
	key    string
	format func(*T) string
	parse  func(text string, into *T) error
	// needed says whether it must be given. One that needn't be is written only when it isn't the default.
	needed func(*T) bool
	// allowed says whether it may be given; nil is always.
	allowed func(*T) bool
}

// layout is attributes in the order that they are read, grouped by the line that they are written on.
type layout[T any] [][]attribute[T]

func (a attribute[T]) neededBy(test func(*T) bool) attribute[T] {
	a.needed = test
	return a
}

func (a attribute[T]) onlyFor(test func(*T) bool) attribute[T] {
	a.needed, a.allowed = test, test
	return a
}

func (a attribute[T]) neededFor(item *T) bool { return a.needed != nil && a.needed(item) }

func (a attribute[T]) allowedFor(item *T) bool { return a.allowed == nil || a.allowed(item) }

// shown reports whether the attribute has anything to say about an item, beside what goes without saying.
func (a attribute[T]) shown(item, usual *T) bool {
	return a.neededFor(item) || a.allowedFor(item) && a.format(item) != a.format(usual)
}

func always[T any](*T) bool { return true }

// field makes an attribute of one value, given where it is kept and its notation.
func field[T, V any](key string, at func(*T) *V, format func(V) string, parse func(string) (V, error)) attribute[T] {
	return attribute[T]{
		key:    key,
		format: func(item *T) string { return format(*at(item)) },
		parse: func(text string, into *T) (err error) {
			*at(into), err = parse(text)
			return err
		},
	}
}

func textField[T any](key string, at func(*T) *string) attribute[T] {
	return field(key, at, formatText, func(text string) (string, error) {
		text = parseText(text)
		return text, checkText("it", text, maxName)
	})
}

func intField[T any](key string, at func(*T) *int) attribute[T] {
	return field(key, at, strconv.Itoa, parseInt)
}

func flagField[T any](key string, at func(*T) *bool) attribute[T] {
	return field(key, at, formatFlag, parseFlag)
}

// handedField is a value for left-handers and one for right-handers, such as "12/8".
func handedField[T, V any](key string, at func(*T) *[2]V, format func(V) string, parse func(string) (V, error)) attribute[T] {
	return field(key, at,
		func(pair [2]V) string { return format(pair[Left]) + "/" + format(pair[Right]) },
		func(text string) (pair [2]V, err error) {
			left, right, both := strings.Cut(text, "/")
			if !both {
				right = left
			}
			if pair[Left], err = parse(left); err == nil {
				pair[Right], err = parse(right)
			}
			return pair, err
		})
}

// formatText quotes only text that wouldn't otherwise be read back as it is.
func formatText(text string) string {
	if text == strings.TrimSpace(text) && !strings.Contains(text, "|") && parseText(text) == text {
		return text
	}
	return strings.ReplaceAll(strconv.Quote(text), "|", `\x7c`)
}

func parseText(text string) string {
	if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return unquoted
	}
	return text
}

func parseInt(text string) (int, error) {
	n, err := strconv.Atoi(compact(text))
	if err != nil {
		return 0, fmt.Errorf("%s is not a whole number", quote(text))
	}
	return n, nil
}

func formatFlag(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

func parseFlag(text string) (bool, error) {
	switch compact(text) {
	case "yes", "true":
		return true, nil
	case "no", "false":
		return false, nil
	}
	return false, fmt.Errorf("%s must be yes or no", quote(text))
}

// count is a named number in a list such as "pa=600 hr=31".
type count struct {
	name string
	n    *int
}

func countsField[T any](key string, counts func(*T) []count) attribute[T] {
	return attribute[T]{
		key:    key,
		format: func(item *T) string { return formatCounts(counts(item)) },
		parse:  func(text string, into *T) error { return parseCounts(text, counts(into)) },
	}
}

// formatCounts leaves out the zeros.
func formatCounts(counts []count) string {
	var parts []string
	for _, c := range counts {
		if *c.n != 0 {
			parts = append(parts, c.name+"="+strconv.Itoa(*c.n))
		}
	}
	return strings.Join(parts, " ")
}

func parseCounts(text string, counts []count) error {
	return parsePairs(text, func(name string, n int) error {
		i := slices.IndexFunc(counts, func(c count) bool { return c.name == name })
		if i < 0 {
			return fmt.Errorf("%s is not among %s", quote(name), listOf(counts, len(counts), func(c count) string { return c.name }))
		}
		*counts[i].n = n
		return nil
	})
}

var pairSpacing = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=", ",", " ")

// parsePairs hands over each "name=number" of a list.
func parsePairs(text string, take func(name string, n int) error) error {
	seen := map[string]bool{}
	for pair := range strings.FieldsSeq(pairSpacing.Replace(spaced(text))) {
		name, digits, _ := strings.Cut(pair, "=")
		n, err := strconv.Atoi(digits)
		switch {
		case err != nil:
			return fmt.Errorf("%s must be a name and a whole number, like hr=31", quote(pair))
		case seen[name]:
			return fmt.Errorf("%s is given twice", quote(name))
		}
		seen[name] = true
		if err := take(name, n); err != nil {
			return err
		}
	}
	return nil
}
