package web

import (
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/web/ui"
)

// safe is what the Backups page shows.
type safe struct {
	folder string
	copies []app.Copy
	kept   string // the copy that a restore has just made
	form   ui.Form
}

func (s *Server) safe(r *http.Request) (page safe, err error) {
	page.form = ui.NewForm(nil)
	page.folder, page.copies, err = s.app.Copies()
	if kept := r.URL.Query().Get("kept"); slices.ContainsFunc(page.copies, func(c app.Copy) bool { return c.Name == kept }) {
		page.kept = kept
	}
	return page, err
}

func (s *Server) backupsPage(w http.ResponseWriter, r *http.Request) error {
	page, err := s.safe(r)
	if err != nil {
		return err
	}
	return ui.Show(w, r, backups(page))
}

func (s *Server) downloadBackup(w http.ResponseWriter, r *http.Request) error {
	return s.app.WriteBackup(r.Context(), func(name string, file io.ReadSeeker) {
		w.Header().Set("Content-Type", "application/vnd.sqlite3")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		r.Header.Del("Range") // a part of this backup would not fit the rest of an earlier one
		http.ServeContent(w, r, name, time.Time{}, file)
	})
}

func (s *Server) restoreUpload(w http.ResponseWriter, r *http.Request) error {
	if _, err := ui.ReadUpload(r); err != nil {
		return err
	}
	kept, err := fromUpload(r, "backup", func(file multipart.File, _ string) (string, error) {
		return s.app.RestoreFrom(r.Context(), file)
	})
	return s.showRestored(w, r, "backup", kept, err)
}

func (s *Server) restoreCopy(w http.ResponseWriter, r *http.Request) error {
	kept, err := s.app.RestoreCopy(r.Context(), r.PostFormValue("copy"))
	return s.showRestored(w, r, "copy", kept, err)
}

// showRestored gives the cause of any failure, since only the host is here, and he can see to it.
func (s *Server) showRestored(w http.ResponseWriter, r *http.Request, field, kept string, failure error) error {
	if failure == nil {
		return ui.Redirect(w, r, "/backups?kept="+url.QueryEscape(filepath.Base(kept)))
	}
	page, err := s.safe(r)
	if err != nil {
		return err
	}
	page.form.Fault(field, failure.Error())
	return ui.ShowAgain(w, r, backups(page))
}
