package gm

// chore is something that the computer does unasked for the teams that it runs, such as answering an offer. It is
// called after every act and every second, so it must be quick to do nothing.
type chore func(d *Desk) error

var chores []chore

func newChore(c chore) chore { //nolint:unparam // a var declaration needs a result
	chores = append(chores, c)
	return c
}

// DoChore does the first chore that needs doing, and reports whether there was one. A chore that fails holds up no other.
func (d *Desk) DoChore() (done bool, err error) {
	before := len(d.League.Ledger)
	for _, c := range chores {
		if fault := c(d); fault != nil {
			err = fault
		}
		if len(d.League.Ledger) > before {
			return true, err
		}
	}
	return false, err
}
