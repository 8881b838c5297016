package web

import (
	"net/http"

	"groundrules/internal/web/ui"
)

// Quitting is closed when the host has asked the server to stop. Whoever started it should then Close it.
func (s *Server) Quitting() <-chan struct{} { return s.quit }

func quitPage(w http.ResponseWriter, r *http.Request) error { return ui.Show(w, r, quitForm()) }

// askToQuit answers with a page, since nobody would be there to follow a redirect.
func (s *Server) askToQuit(w http.ResponseWriter, r *http.Request) error {
	s.quitOnce.Do(func() { close(s.quit) })
	return ui.Show(w, r, farewell())
}
