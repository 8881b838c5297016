// Package audit has only tests. They let the computer run leagues for whole years, recount the stored plays, and hold
// the counts to the leagues' rules as those are written in words. The recount shares no code with the scorer or the office.
package audit
