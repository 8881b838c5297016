//go:build !windows

package cli

func ownsWindow() bool { return false }
