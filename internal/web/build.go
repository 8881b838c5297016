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
	"groundrules/internal/playbyplay"
	"groundrules/internal/rehearsal"
	"groundrules/internal/season"
	"groundrules/internal/web/ui"
)

// Option sets a server up before it starts.
type Option func(*Server)

// Downloading lets the host get seasons from a library. Without it, a server downloads nothing.
func Downloading(library playbyplay.Library) Option {
	return func(s *Server) { s.library = library }
}

func (s *Server) downloads() bool { return s.library.Address != "" }

func (s *Server) buildCards(w http.ResponseWriter, r *http.Request) error {
	return s.addCards(w, r, func(f ui.Form) (set *card.Set, field string, err error) {
		year, err := strconv.Atoi(strings.TrimSpace(f.Get("year")))
		if err != nil || year < lahman.FirstYear {
			f.Fault("year", fmt.Sprintf("give a year from %d on", lahman.FirstYear))
		}
		system := card.System(f.Get("system"))
		if system != card.ThreeD6 && system != card.D20 {
			f.Fault("system", "choose 3d6 or d20")
		}
		if f.Faulty() {
			return nil, "", nil
		}
		leagues := strings.FieldsFunc(f.Get("leagues"), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
		played, field, err := s.season(r, f, year, leagues)
		if err == nil {
			set, err = rehearsal.Build(r.Context(), played, system)
		}
		return set, field, err
	})
}

// season reads a season from whatever the form gives, and says which field it read last.
func (s *Server) season(r *http.Request, f ui.Form, year int, leagues []string) (played *season.Season, field string, err error) {
	played, err = fromUpload(r, "lahman", func(file multipart.File, name string) (*season.Season, error) {
		return readLahman(file, name, year, leagues)
	})
	if err != nil && !errors.Is(err, errNoFile) {
		return nil, "lahman", err
	}
	field = "retrosheet"
	games, source, err := uploadedGames(r, "retrosheet")
	switch {
	case !errors.Is(err, errNoFile):
	case f.Get("download") != "" && s.downloads():
		field, source = "download", playbyplay.ZipName(year)
		games, err = s.library.Games(r.Context(), year, func(string) {})
	case played != nil:
		return played, "lahman", nil
	}
	if err != nil {
		return nil, field, err
	}
	if played, err = playbyplay.Combine(played, games, year, leagues); err != nil {
		return nil, field, fmt.Errorf("%s: %w", source, err)
	}
	return played, field, nil
}

// readLahman reads an uploaded zip from a temporary file, which its errors call by the visitor's name for it.
func readLahman(upload io.Reader, name string, year int, leagues []string) (*season.Season, error) {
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
