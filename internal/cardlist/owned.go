package cardlist

import "slices"

// ownedKeys are the columns that say whether the list's keeper has a card.
var ownedKeys = []string{fieldPrefix + "owned", fieldPrefix + "own", fieldPrefix + "have"}

// owned leaves out the cards that a list doesn't mark as owned. A list with no such column is all owned.
func (im *importer) owned(tables []table, cards []listed) (kept []listed) {
	asks := map[string]bool{}
	for _, t := range tables {
		asks[t.file] = asks[t.file] || slices.ContainsFunc(t.keys, func(key string) bool { return slices.Contains(ownedKeys, key) })
	}
	unowned := 0
	for _, l := range cards {
		switch has, unclear := l.owned(); {
		case has || !asks[l.file]:
			kept = append(kept, l)
		case unclear:
			im.Rejected = append(im.Rejected, l.remark("say whether you own it by yes, no, x, a number or an empty cell"))
		default:
			unowned++
		}
	}
	if unowned > 0 {
		im.note("Left out as not owned: %d of the list's %d cards.", unowned, len(cards))
	}
	return kept
}

func (l listed) owned() (has, unclear bool) {
	for _, r := range l.rows {
		for _, key := range ownedKeys {
			n, read := fieldValue(r[key])
			has, unclear = has || n > 0, unclear || !read && r[key] != ""
		}
	}
	return has, unclear
}
