package main

import (
	"bytes"
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const program = "./cmd/groundrules"

// target is a system and a processor, by Go's names for them.
type target struct{ system, arch string }

func (t target) archive(pgo string) (file, error) {
	binary, err := t.build(pgo)
	if err != nil {
		return file{}, err
	}
	version, committed, err := stampOf(binary)
	if err != nil {
		return file{}, err
	}
	papers, err := t.papers()
	if err != nil {
		return file{}, err
	}
	folder := fmt.Sprintf("groundrules-%s-%s-%s", version, strings.Replace(t.system, "darwin", "macos", 1), t.arch)
	b := bundle{folder, committed, append([]file{binary}, papers...)}
	if t.system == "windows" {
		return b.zip()
	}
	return b.tarGz()
}

func (t target) build(pgo string) (file, error) {
	scratch, err := os.MkdirTemp("", "groundrules-release-")
	if err != nil {
		return file{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is only a temporary folder
	name := "groundrules"
	if t.system == "windows" {
		name += ".exe"
	}
	path := filepath.Join(scratch, name)
	if _, err := t.goCommand("build", "-buildvcs=true", "-pgo="+pgo, "-ldflags=-s -w", "-o", path, program); err != nil {
		return file{}, err
	}
	content, err := os.ReadFile(path)
	return file{name, content, executable}, err
}

// goCommand sets GOFLAGS so that the builder's own, which may turn optimisation off, don't get into a release.
func (t target) goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOFLAGS=-trimpath")
	command.Stderr = os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

// stampOf reads what the program will say of itself, so that an archive's name can't disagree with it.
func stampOf(binary file) (version string, committed time.Time, err error) {
	build, err := buildinfo.Read(bytes.NewReader(binary.content))
	if err != nil {
		return "", committed, err
	}
	for _, setting := range build.Settings {
		if setting.Key == "vcs.time" {
			committed, err = time.Parse(time.RFC3339, setting.Value)
			return build.Main.Version, committed, err
		}
	}
	return "", committed, errors.New("a release takes its version from Git, and this is not a clone")
}
