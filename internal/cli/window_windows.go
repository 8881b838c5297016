package cli

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// ownsWindow reports whether no shell shares the console, as after a double click. Windows then closes it when we exit.
func ownsWindow() bool {
	var process uint32
	sharing, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	return sharing == 1
}
