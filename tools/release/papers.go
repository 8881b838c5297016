package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)licen[sc]e|^copying|^notice|^patents`)

// papers is all that goes with the program: its manual, and the licence of everything that is built into it.
func (t target) papers() ([]file, error) {
	papers, err := ownPapers(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	modules, err := t.goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules += "\ngo " + root
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		if module, dir, _ := strings.Cut(line, " "); dir != "" {
			licences, err := licencesOf(module, os.DirFS(dir))
			if err != nil {
				return nil, err
			}
			papers = append(papers, licences...)
		}
	}
	return papers, nil
}

// ownPapers is the manual, and the licences of our code and of the typefaces and scripts that it embeds.
func ownPapers(clone fs.FS) (papers []file, err error) {
	for _, from := range []struct{ pattern, into string }{
		{"README.md", ""}, {"LICENSE", ""}, {"deploy/*", ""}, {"docs/*.*", ""}, {"docs/*/*.*", ""},
		{"internal/web/ui/static/*/*-LICENSE.txt", "licences/pages"}, {"internal/press/fonts/LICENSE.txt", "licences/pdf-typeface"},
	} {
		names, _ := fs.Glob(clone, from.pattern) // the patterns are well formed
		if len(names) == 0 {
			return nil, fmt.Errorf("there is no %s", from.pattern)
		}
		for _, name := range names {
			content, err := fs.ReadFile(clone, name)
			if err != nil {
				return nil, err
			}
			if from.into != "" {
				name = path.Join(from.into, path.Base(name))
			}
			papers = append(papers, file{name, content, plain})
		}
	}
	return papers, nil
}

func licencesOf(module string, source fs.FS) (licences []file, err error) {
	entries, err := fs.ReadDir(source, ".")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.Type().IsRegular() && licenceName.MatchString(entry.Name()) {
			content, err := fs.ReadFile(source, entry.Name())
			if err != nil {
				return nil, err
			}
			licences = append(licences, file{path.Join("licences", module, entry.Name()), content, plain})
		}
	}
	if len(licences) == 0 {
		return nil, fmt.Errorf("%s has no licence to ship with it", module)
	}
	return licences, nil
}
