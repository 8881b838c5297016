package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"groundrules/internal/sheet"
)

// writeFile writes beside the path and renames, so that a failure leaves whatever was there before.
func writeFile(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is a folder or a device, not a file", path)
	}
	draft, err := os.OpenFile(path+"."+rand.Text()[:8]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	if err = errors.Join(write(draft), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Join(err, os.Remove(draft.Name())))
	}
	return nil
}

// spare refuses an output that is one of the files being read.
func spare(output string, inputs ...string) error {
	old, _ := os.Stat(output) // a file that isn't there is the same as no other
	for _, path := range inputs {
		if input, _ := os.Stat(path); os.SameFile(old, input) {
			return fmt.Errorf("%s is being read, and would be written over; give the output another name", path)
		}
	}
	return nil
}

// writeFolder writes files by name into a folder, which it makes if need be.
func writeFolder(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot write to %s: %w", dir, cmp.Or(errors.Unwrap(err), err))
	}
	for name, data := range files {
		err := writeFile(filepath.Join(dir, name), func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// destination is the flag of a command that prints unless it is given a file.
type destination struct {
	Output string `short:"o" placeholder:"FILE" help:"Write to a file."`
}

func (d destination) write(c *console, write func(io.Writer) error) error {
	if d.Output == "" {
		return write(c.out)
	}
	return writeFile(d.Output, write)
}

func readSome(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, sheet.MaxBytes+1))
	if len(data) > sheet.MaxBytes {
		return nil, fmt.Errorf("the input is larger than the limit of %d MB", sheet.MaxBytes>>20)
	}
	return data, err
}
