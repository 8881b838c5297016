package web

import (
	"bytes"
	"net/http"
	"net/url"
	"slices"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"groundrules/internal/app"
	"groundrules/internal/systems"
	"groundrules/internal/web/ui"
)

func bookPath(ref string) string { return "/rulebooks/" + url.PathEscape(ref) }

func (s *Server) rulebooksPage(w http.ResponseWriter, r *http.Request) error {
	books, err := s.app.Rulebooks(r.Context())
	if err != nil {
		return err
	}
	return ui.Show(w, r, rulebookList(books))
}

// rulebook is the one that a request's path names.
func (s *Server) rulebook(r *http.Request) (app.RulebookInfo, error) {
	books, err := s.app.Rulebooks(r.Context())
	if err != nil {
		return app.RulebookInfo{}, err
	}
	i := slices.IndexFunc(books, func(b app.RulebookInfo) bool { return b.Ref == r.PathValue("book") })
	if i < 0 {
		return app.RulebookInfo{}, app.ErrNotFound
	}
	return books[i], nil
}

func (s *Server) rulebookPage(w http.ResponseWriter, r *http.Request) error {
	info, err := s.rulebook(r)
	if err != nil {
		return err
	}
	if info.Broken {
		return ui.Show(w, r, brokenRulebook(info))
	}
	compiled, err := s.app.Rules(r.Context(), info.Ref)
	if err != nil {
		return err
	}
	return ui.Show(w, r, rulebookReader(info, compiled.Book))
}

func (s *Server) downloadRulebook(w http.ResponseWriter, r *http.Request) error {
	text, err := s.app.RulebookText(r.Context(), r.PathValue("book"))
	if err != nil {
		return err
	}
	return ui.Download(w, r.PathValue("book")+".yaml", text)
}

func (s *Server) deleteRulebook(w http.ResponseWriter, r *http.Request) error {
	if err := s.app.DeleteRulebook(r.Context(), r.PathValue("book")); err != nil {
		return err
	}
	return ui.Redirect(w, r, "/rulebooks")
}

// referenceHTML is made only from what is compiled in, and so is safe to send as it is.
var referenceHTML = sync.OnceValues(func() (string, error) {
	var markdown, html bytes.Buffer
	if err := systems.Library.WriteReference(&markdown); err != nil {
		return "", err
	}
	converter := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	err := converter.Convert(markdown.Bytes(), &html)
	return html.String(), err
})

func referencePage(w http.ResponseWriter, r *http.Request) error {
	html, err := referenceHTML()
	if err != nil {
		return err
	}
	return ui.Show(w, r, reference(html))
}
