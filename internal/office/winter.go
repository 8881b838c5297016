package office

// What drafts and winters leave behind, for each of these.
type (
	teamWinter   struct{}
	playerCareer struct{}
)
