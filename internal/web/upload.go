package web

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"

	"groundrules/internal/card"
	"groundrules/internal/retrosheet"
	"groundrules/internal/web/ui"
)

var errNoFile = errors.New("choose a file")

// cardSource makes a set from a form, or notes the form's faults. An error belongs beside the field.
type cardSource func(f ui.Form) (set *card.Set, field string, err error)

// addCards keeps the set that comes of a form, or sends the form back.
func (s *Server) addCards(w http.ResponseWriter, r *http.Request, source cardSource) error {
	f, err := ui.ReadUpload(r)
	if err != nil {
		return err
	}
	set, field, err := source(f)
	if err == nil && !f.Faulty() {
		var ref string
		if ref, err = s.app.SaveCards(r.Context(), set); err == nil {
			return ui.Redirect(w, r, setPath(ref))
		}
	}
	if err != nil {
		faultUpload(f, field, err)
	}
	sets, err := s.app.CardSets(r.Context())
	if err != nil {
		return err
	}
	return ui.ShowAgain(w, r, cardSets(sets, f, s.downloads()))
}

// faultUpload leaves a file's own error as it is, since it begins with the file's name.
func faultUpload(f ui.Form, field string, err error) {
	if errors.Is(err, errNoFile) || field == "download" {
		f.Fault(field, err.Error())
	} else {
		f.Faults[field] = err.Error()
	}
}

// fromUpload reads the file in a field.
func fromUpload[T any](r *http.Request, field string, read func(file multipart.File, name string) (T, error)) (none T, err error) {
	file, header, err := r.FormFile(field)
	if errors.Is(err, http.ErrMissingFile) {
		return none, errNoFile
	} else if err != nil {
		return none, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return read(file, header.Filename)
}

// uploadedGames reads the Retrosheet file in a field, and gives its name.
func uploadedGames(r *http.Request, field string) (games []*retrosheet.Game, source string, err error) {
	games, err = fromUpload(r, field, func(file multipart.File, name string) ([]*retrosheet.Game, error) {
		data, err := io.ReadAll(io.LimitReader(file, retrosheet.MaxUpload+1))
		if source = name; err != nil {
			return nil, err
		}
		return retrosheet.ReadUpload(name, data)
	})
	return games, source, err
}

func (s *Server) uploadCards(w http.ResponseWriter, r *http.Request) error {
	return s.addCards(w, r, func(ui.Form) (*card.Set, string, error) {
		set, err := fromUpload(r, "set", func(file multipart.File, name string) (*card.Set, error) { return card.Read(file, name) })
		return set, "set", err
	})
}
