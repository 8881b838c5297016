package ui

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"
)

//go:embed static
var static embed.FS

// styleSheet is every style sheet joined as one, in the order of their names.
const styleSheet = "groundrules.css"

type asset struct {
	content []byte
	version string
}

var assets = sync.OnceValue(func() map[string]asset {
	contents := map[string][]byte{}
	err := fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := static.ReadFile(name)
		served := strings.TrimPrefix(name, "static/")
		if path.Ext(name) == ".css" {
			served = styleSheet
		}
		contents[served] = append(contents[served], content...)
		return err
	})
	if err != nil {
		panic(err) // they are compiled in
	}
	all := map[string]asset{}
	for name, content := range contents {
		all[name] = asset{content, fmt.Sprintf("%.6x", sha256.Sum256(content))}
	}
	return all
})

// Asset is a static file's address, which changes whenever the file does.
func Asset(name string) string { return "/static/" + name + "?v=" + assets()[name].version }

// Styles is some of the style sheets, written into a page that is saved as a file.
func Styles(names ...string) templ.Component {
	sheets := "<style>"
	for _, name := range names {
		content, err := static.ReadFile("static/" + name)
		if err != nil {
			return templ.Raw("", err)
		}
		sheets += string(content)
	}
	return templ.Raw(sheets + "</style>")
}

// ServeStatic answers for /static/{file...}.
func ServeStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	file, found := assets()[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	keep := "max-age=86400"
	if r.URL.Query().Get("v") == file.version {
		keep = "max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", keep)
	w.Header().Set("ETag", `"`+file.version+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.content))
}
