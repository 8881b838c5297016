// Release builds an archive of Groundrules for each system, and a file of their checksums. Run it at the root of a clone:
//
//	go run ./tools/release [-o dist] [-pgo off] [linux/amd64 ...]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var everyTarget = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	out := flag.String("o", "dist", "the `folder` to write to")
	pgo := flag.String("pgo", "auto", "off builds sooner, without the `profile` that speeds up simulations")
	flag.Parse()
	log.SetFlags(0)
	targets := flag.Args()
	if len(targets) == 0 {
		targets = everyTarget
	}
	if err := release(targets, *out, *pgo); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(targets []string, out, pgo string) error {
	for _, name := range targets {
		if !slices.Contains(everyTarget, name) {
			return fmt.Errorf("%s is not one of %s", name, strings.Join(everyTarget, ", "))
		}
	}
	if _, err := os.Stat(program); err != nil {
		return fmt.Errorf("run this at the root of a clone: %w", err)
	}
	// Nothing is written until all are built, since a new file in the clone would mark the later versions as dirty.
	var archives []file
	for _, name := range targets {
		log.Print("building for ", name)
		system, arch, _ := strings.Cut(name, "/")
		archive, err := target{system, arch}.archive(pgo)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		archives = append(archives, archive)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, f := range append(archives, checksums(archives)) {
		path := filepath.Join(out, f.name)
		if err := os.WriteFile(path, f.content, f.mode); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}

// checksums is in the form that sha256sum -c reads.
func checksums(archives []file) file {
	var lines []byte
	for _, f := range archives {
		lines = fmt.Appendf(lines, "%x  %s\n", sha256.Sum256(f.content), f.name)
	}
	return file{"SHA256SUMS", lines, plain}
}
