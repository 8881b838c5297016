package web

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"strconv"
	"strings"
	"unicode"

	"groundrules/internal/card"
	"groundrules/internal/lahman"
	"groundrules/internal/rehearsal"
	"groundrules/internal/season"
	"groundrules/internal/web/ui"
)

// uploadInMemory is how much of an upload is held before the rest goes to a temporary file.
const uploadInMemory = 1 << 20

// cardSource makes a set from a file, or notes the form's faults.
type cardSource func(f ui.Form, file multipart.File, name string) (*card.Set, error)

// addCards keeps the set that comes of the file in a field, or sends the form back.
func (s *Server) addCards(w http.ResponseWriter, r *http.Request, field string, source cardSource) error {
	if err := r.ParseMultipartForm(uploadInMemory); err != nil {
		return ui.Unreadable(err)
	}
	defer func() { _ = r.MultipartForm.RemoveAll() }() // the server clears up only the request that it made itself
	f := ui.NewForm(r.PostForm)
	ref, err := s.keepUpload(r, f, field, source)
	if err != nil {
		f.Faults[field] = err.Error() // as it is, since it begins with the file's name
	}
	if !f.Faulty() {
		return ui.Redirect(w, r, setPath(ref))
	}
	sets, err := s.app.CardSets(r.Context())
	if err != nil {
		return err
	}
	return ui.ShowAgain(w, r, cardSets(sets, f))
}

func (s *Server) keepUpload(r *http.Request, f ui.Form, field string, source cardSource) (ref string, err error) {
	file, header, err := r.FormFile(field)
	if errors.Is(err, http.ErrMissingFile) {
		f.Fault(field, "choose a file")
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	set, err := source(f, file, header.Filename)
	if err != nil || f.Faulty() {
		return "", err
	}
	return s.app.SaveCards(r.Context(), set)
}

func (s *Server) uploadCards(w http.ResponseWriter, r *http.Request) error {
	return s.addCards(w, r, "set", func(_ ui.Form, file multipart.File, name string) (*card.Set, error) { return card.Read(file, name) })
}

func (s *Server) buildCards(w http.ResponseWriter, r *http.Request) error {
	return s.addCards(w, r, "lahman", func(f ui.Form, file multipart.File, name string) (*card.Set, error) {
		year, err := strconv.Atoi(strings.TrimSpace(f.Get("year")))
		if err != nil || year < lahman.FirstYear {
			f.Fault("year", fmt.Sprintf("give a year from %d on", lahman.FirstYear))
		}
		system := card.System(f.Get("system"))
		if system != card.ThreeD6 && system != card.D20 {
			f.Fault("system", "choose 3d6 or d20")
		}
		if f.Faulty() {
			return nil, nil
		}
		leagues := strings.FieldsFunc(f.Get("leagues"), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
		played, err := readSeason(file, name, year, leagues)
		if err != nil {
			return nil, err
		}
		return rehearsal.Build(r.Context(), played, system)
	})
}

// readSeason reads an uploaded zip from a temporary file, which its errors call by the visitor's name for it.
func readSeason(upload io.Reader, name string, year int, leagues []string) (*season.Season, error) {
	zip, err := os.CreateTemp("", "groundrules-*.zip")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(zip.Name()) }()
	_, err = io.Copy(zip, upload)
	if err := errors.Join(err, zip.Close()); err != nil {
		return nil, err
	}
	played, err := lahman.Read(zip.Name(), year, leagues)
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), zip.Name(), name))
	}
	return played, nil
}
