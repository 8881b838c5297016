package web

import (
	"errors"
	"mime/multipart"
	"net/http"

	"groundrules/internal/card"
	"groundrules/internal/web/ui"
)

// uploadInMemory is how much of an upload is held before the rest goes to a temporary file.
const uploadInMemory = 1 << 20

var errNoFile = errors.New("choose a file")

// cardSource makes a set from a form, or notes the form's faults. An error belongs beside the field.
type cardSource func(f ui.Form) (set *card.Set, field string, err error)

// addCards keeps the set that comes of a form, or sends the form back.
func (s *Server) addCards(w http.ResponseWriter, r *http.Request, source cardSource) error {
	if err := r.ParseMultipartForm(uploadInMemory); err != nil {
		return ui.Unreadable(err)
	}
	defer func() { _ = r.MultipartForm.RemoveAll() }() // the server clears up only the request that it made itself
	f := ui.NewForm(r.PostForm)
	set, field, err := source(f)
	if err == nil && !f.Faulty() {
		var ref string
		if ref, err = s.app.SaveCards(r.Context(), set); err == nil {
			return ui.Redirect(w, r, setPath(ref))
		}
	}
	if errors.Is(err, errNoFile) || err != nil && field == "download" {
		f.Fault(field, err.Error())
	} else if err != nil {
		f.Faults[field] = err.Error() // as it is, since it begins with the file's name
	}
	sets, err := s.app.CardSets(r.Context())
	if err != nil {
		return err
	}
	return ui.ShowAgain(w, r, cardSets(sets, f, s.downloads()))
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

func (s *Server) uploadCards(w http.ResponseWriter, r *http.Request) error {
	return s.addCards(w, r, func(ui.Form) (*card.Set, string, error) {
		set, err := fromUpload(r, "set", func(file multipart.File, name string) (*card.Set, error) { return card.Read(file, name) })
		return set, "set", err
	})
}
