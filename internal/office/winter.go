package office

// What drafts and winters leave behind, for each of these.
type (
	picks        struct{}
	yearDrafts   struct{}
	teamWinter   struct{}
	playerCareer struct{}
)

// checkDraftsAreOver objects if the preseason has business left.
func (h *hearing) checkDraftsAreOver() {}
