package web

import (
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/sheet"
	"groundrules/internal/web/ui"
)

const (
	// headingField begins the name of the field that maps a heading.
	headingField = "column:"
	mostRemarks  = 200
)

// listImport is the page that reads lists of cards, and where they go.
type listImport struct {
	path, back, backTo, title, limit string
	options                          cardlist.Options
	// keep stores the cards, and gives the page to go on to.
	keep func(*card.Set) (next string, err error)
}

// sharedCards is the host's import, of a set for everybody.
func (s *Server) sharedCards(r *http.Request) listImport {
	return listImport{
		path: "/cards/import", back: "/cards", backTo: "Cards", title: "Import a list of cards", limit: fmt.Sprintf("%d MB each", sheet.MaxBytes>>20),
		keep: func(set *card.Set) (string, error) {
			ref, err := s.app.SaveCards(r.Context(), set)
			return setPath(ref), err
		},
	}
}

func (s *Server) importPage(w http.ResponseWriter, r *http.Request) error {
	return s.sharedCards(r).show(w, r)
}
func (s *Server) importCards(w http.ResponseWriter, r *http.Request) error {
	return s.sharedCards(r).read(w, r)
}

func (im listImport) show(w http.ResponseWriter, r *http.Request) error {
	return ui.Show(w, r, im.page(ui.NewForm(nil), &cardlist.Result{}))
}

// read takes the files afresh for every preview, so the server holds nothing until they are added.
func (im listImport) read(w http.ResponseWriter, r *http.Request) error {
	f, err := ui.ReadUpload(r)
	if err != nil {
		return err
	}
	list, err := readLists(f, r.MultipartForm.File["lists"], im.options)
	switch {
	case err != nil:
		faultUpload(f, "lists", err)
	case !f.Has("add"):
		return ui.Show(w, r, im.page(f, list))
	case len(list.Rejected) > 0 && !f.Has("skip-bad"):
		f.Fault("skip-bad", "nothing was added: mend these rows and choose the file again, or tick the box to leave them out")
	default:
		next, err := im.keep(list.Set)
		if err == nil {
			return ui.Redirect(w, r, next)
		}
		if ui.Refusal(err) == "" {
			return err
		}
		f.Fault("lists", ui.Refusal(err))
	}
	return ui.ShowAgain(w, r, im.page(f, list))
}

func readLists(f ui.Form, uploads []*multipart.FileHeader, options cardlist.Options) (*cardlist.Result, error) {
	options.Name, options.Mapping = strings.TrimSpace(f.Get("name")), map[string]string{}
	if system := card.System(f.Get("system")); system == card.ThreeD6 || system == card.D20 {
		options.System = system
	}
	for field := range f.Values {
		if heading, mapped := strings.CutPrefix(field, headingField); mapped && f.Get(field) != "" {
			options.Mapping[heading] = f.Get(field)
		}
	}
	var files []cardlist.File
	for _, upload := range uploads {
		file, err := upload.Open()
		if err != nil {
			return &cardlist.Result{}, err
		}
		data, err := io.ReadAll(io.LimitReader(file, sheet.MaxBytes+1))
		_ = file.Close() // it was only read
		if err != nil {
			return &cardlist.Result{}, err
		}
		files = append(files, cardlist.File{Name: upload.Filename, Data: data})
	}
	return cardlist.Import(files, options)
}

// toMap leaves out the 3d6 cells that were matched by name, which may be over a hundred.
func toMap(f ui.Form, list *cardlist.Result) []cardlist.Heading {
	return slices.DeleteFunc(slices.Clone(list.Headings), func(h cardlist.Heading) bool {
		return cardlist.IsCell(h.Key) && f.Get(headingField+h.Text) == ""
	})
}

// readAs says what became of a heading that the user left alone.
func readAs(f ui.Form, h cardlist.Heading, system card.System) string {
	columns := cardlist.Columns(system)
	switch i := slices.IndexFunc(columns, func(c cardlist.Column) bool { return c.Key == h.Key }); {
	case f.Get(headingField+h.Text) != "":
		return "By its name"
	case i >= 0:
		return "✓ " + columns[i].Label
	case h.Key == cardlist.Ignore:
		return "Left out"
	}
	return "Extra: kept if a number"
}

// samples are the first hitter and the first pitcher.
func samples(set *card.Set) []*card.Card {
	var cards []*card.Card
	for _, pitches := range []bool{false, true} {
		if i := slices.IndexFunc(set.Cards, func(c *card.Card) bool { return c.Pitches() == pitches }); i >= 0 {
			cards = append(cards, set.Cards[i])
		}
	}
	return cards
}

var listTypes = map[sheet.Format]string{
	sheet.CSV:  "text/csv; charset=utf-8",
	sheet.TSV:  "text/tab-separated-values; charset=utf-8",
	sheet.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

func (s *Server) exportCards(w http.ResponseWriter, r *http.Request) error {
	format := sheet.Format(r.PathValue("format"))
	if listTypes[format] == "" {
		return app.ErrNotFound
	}
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	list, err := cardlist.Export(d.Set, format)
	if err != nil {
		ui.Refuse(w, r, http.StatusUnprocessableEntity, ui.Sentence(err.Error()))
		return nil //nolint:nilerr // it has been answered
	}
	ui.Attach(w, d.ref+"."+string(format), listTypes[format])
	_, _ = w.Write(list) // a visitor who has gone needs no answer
	return nil
}
