package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBothKindsOfArchiveUnpackToAProgramThatCanBeRun(t *testing.T) {
	b := bundle{"groundrules-v1", time.Unix(1e9, 0).UTC(), []file{{"groundrules", []byte("program"), executable}}}
	unpacked := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(b.tarGz()).content))))
	if header := must(unpacked.Next()); header.Name != "groundrules-v1/groundrules" || header.Mode != 0o755 || string(must(io.ReadAll(unpacked))) != "program" {
		t.Errorf("the tar has %+v", header)
	}
	zipped := must(b.zip()).content
	if got := must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))), "groundrules")); string(got) != "program" {
		t.Errorf("the zip has %q", got)
	}
}

func TestChecksumsAreAsSha256sumWritesThem(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := checksums([]file{{name: "a.zip", content: []byte("abc")}}).content; string(got) != want {
		t.Errorf("got %q", got)
	}
}

func TestEveryLicenceIsShippedAndAModuleWithNoneIsRefused(t *testing.T) {
	clone := os.DirFS("../..")
	papers := must(ownPapers(clone))
	must(0, fs.WalkDir(clone, "internal", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && licenceName.MatchString(entry.Name()) {
			text := must(fs.ReadFile(clone, name))
			if !slices.ContainsFunc(papers, func(f file) bool { return bytes.Equal(f.content, text) }) {
				t.Errorf("%s is left out", name)
			}
		}
		return err
	}))
	if licences, err := licencesOf("bare", fstest.MapFS{"bare.go": {}}); err == nil {
		t.Errorf("got %v", licences)
	}
}
