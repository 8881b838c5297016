// Package one counts conditions, as in runs += one.If(scored).
package one

// If is 1 when something is so, and otherwise 0.
func If(so bool) int {
	if so {
		return 1
	}
	return 0
}
