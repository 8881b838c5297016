package app

import (
	"io"
	"os"
	"path/filepath"
)

// withScratch lends the name of a private file.
func withScratch(use func(path string) error) error {
	folder, err := os.MkdirTemp("", "groundrules-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // one that stays is the system's to clear, and the work is done
	return use(filepath.Join(folder, "scratch"))
}

// withSpooled lends a private file that holds all that was sent.
func withSpooled(sent io.Reader, use func(*os.File) error) error {
	return withScratch(func(path string) error {
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it is about to be removed
		if _, err := io.Copy(file, sent); err != nil {
			return err
		}
		return use(file)
	})
}
