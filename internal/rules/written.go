package rules

// Written is the term's value as its file put it, with its named formulas still named.
func (t Term) Written() *Node { return t.written }

// Written is the hook as its file put it. A hook for several moments shares one.
func (h Hook) Written() *Node { return h.written }
