package ui

import (
	"bytes"
	"cmp"
	"io"
	"net/http"

	"groundrules/internal/game"
	"groundrules/internal/press"
)

var papers = []press.Paper{press.Letter, press.A4}

// pressRoom lets one PDF be made at a time, so that whole seasons of cards can't hold up the games.
var pressRoom = make(chan struct{}, 1)

// Print sends a PDF to save under a name, on the paper that the query asks for.
func Print(w http.ResponseWriter, r *http.Request, name string, write func(io.Writer, press.Paper) error) error {
	var paper press.Paper
	if err := paper.UnmarshalText([]byte(cmp.Or(r.URL.Query().Get("paper"), paper.String()))); err != nil {
		return &game.Refusal{Reason: err.Error()}
	}
	var file bytes.Buffer
	err := func() error {
		pressRoom <- struct{}{}
		defer func() { <-pressRoom }()
		if r.Context().Err() != nil {
			return r.Context().Err()
		}
		return write(&file, paper)
	}()
	if err != nil {
		return err
	}
	Attach(w, name+".pdf", "application/pdf")
	_, _ = file.WriteTo(w) // it fails only when the visitor has gone
	return nil
}
