package api

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"groundrules/internal/app"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/table"
)

// Problem is the body of every error.
type Problem struct {
	Status int `json:"status" doc:"403: not yours to do. 404: not there. 409: stale. 413: too large. 422: refused. 429: over a limit. 507: the disk is full."`
	Refusal
	Details  []string        `json:"details,omitempty" doc:"What is wrong with a request that does not fit this description."`
	Breaches []office.Breach `json:"breaches,omitempty" doc:"Each of a league's rules that forbids an act. The commissioner can overrule them."`
}

// Refusal is why something may not be done.
type Refusal struct {
	Reason string `json:"reason"`
	Clause string `json:"clause,omitempty" doc:"The ID of the rule that forbids it."`
}

func (p *Problem) Error() string { return p.Reason }

// GetStatus makes a Problem a huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// This is huma's one way to have its own errors, and their description, take our shape.
func init() {
	huma.NewError = func(status int, reason string, details ...error) huma.StatusError {
		p := &Problem{Status: status, Refusal: Refusal{Reason: reason}}
		for _, detail := range details {
			if d, isPlaced := errors.AsType[*huma.ErrorDetail](detail); isPlaced {
				p.Details = append(p.Details, d.Location+": "+d.Message)
			} else if detail != nil {
				p.Details = append(p.Details, detail.Error())
			}
		}
		return p
	}
}

var errNoSuchSeat = errors.New("that token is not for a seat at this game")

var statuses = map[error]int{
	app.ErrNotFound:    http.StatusNotFound,
	app.ErrBusy:        http.StatusTooManyRequests,
	app.ErrHostOnly:    http.StatusForbidden,
	errNoSuchSeat:      http.StatusForbidden,
	table.ErrNotYours:  http.StatusForbidden,
	table.ErrStale:     http.StatusConflict,
	office.ErrNotYours: http.StatusForbidden,
	app.ErrFull:        http.StatusInsufficientStorage,
	app.ErrOvertaken:   http.StatusConflict,
}

func problemOf(ctx context.Context, err error) *Problem {
	if r, refused := errors.AsType[*game.Refusal](err); refused {
		return &Problem{Status: http.StatusUnprocessableEntity, Refusal: *refusalOf(r)}
	}
	if r, refused := errors.AsType[*office.Refusal](err); refused {
		return &Problem{Status: http.StatusUnprocessableEntity, Refusal: Refusal{r.Error(), r.Breaches[0].Clause}, Breaches: r.Breaches}
	}
	if overrun, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return &Problem{Status: http.StatusRequestEntityTooLarge, Refusal: Refusal{Reason: fmt.Sprintf("that is over the limit of %d MB", overrun.Limit>>20)}}
	}
	for known, status := range statuses {
		if errors.Is(err, known) {
			return &Problem{Status: status, Refusal: Refusal{Reason: err.Error()}}
		}
	}
	if ctx.Err() == nil {
		slog.Error("an API request failed", "cause", err)
	}
	return &Problem{Status: http.StatusInternalServerError, Refusal: Refusal{Reason: "the server failed; its log says why"}}
}

func refusalOf(r *game.Refusal) *Refusal {
	if r == nil {
		return nil
	}
	refusal := &Refusal{Reason: r.Reason}
	if r.Clause != nil {
		refusal.Clause = r.Clause.ID
	}
	return refusal
}

// refused marks an error, which may be nil, as the caller's.
func refused(err error) error {
	if err == nil {
		return nil
	}
	return &game.Refusal{Reason: err.Error()}
}
