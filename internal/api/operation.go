package api

import (
	"context"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
)

func operation(method, path, id, summary string) huma.Operation {
	return huma.Operation{Method: method, Path: root + path, OperationID: id, Summary: summary, MaxBodyBytes: largestBody, BodyReadTimeout: patience}
}

func get(path, id, summary string) huma.Operation {
	return operation(http.MethodGet, path, id, summary)
}

func post(path, id, summary string) huma.Operation {
	return operation(http.MethodPost, path, id, summary)
}

func upTo(bytes int64, op huma.Operation) huma.Operation {
	op.MaxBodyBytes = bytes
	return op
}

// stream is a body too large to hold in memory. The server's own limit on its size applies.
type stream struct{ body io.Reader }

// Resolve makes a stream a huma.Resolver.
func (s *stream) Resolve(ctx huma.Context) []error {
	s.body = ctx.BodyReader()
	return nil
}

func streamed(kind string, op huma.Operation) huma.Operation {
	op.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{kind: {Schema: &huma.Schema{Type: "string", Format: "binary"}}}}
	return op
}

// seated marks an operation that may be called with a token or without, and signed one that needs a member's.
func seated(op huma.Operation, scheme string) huma.Operation {
	op.Security = []map[string][]string{{scheme: {}}, {}}
	return op
}

func signed(op huma.Operation) huma.Operation {
	op.Security = []map[string][]string{{memberScheme: {}}}
	return op
}

type reply[T any] struct{ Body T }

func route[In, Out any](api huma.API, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	huma.Register(api, op, func(ctx context.Context, in *In) (*reply[Out], error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, problemOf(ctx, err)
		}
		return &reply[Out]{out}, nil
	})
}

// file is a reply that isn't JSON.
type file struct {
	Type string `header:"Content-Type"`
	Body []byte
}

func download[In any](api huma.API, op huma.Operation, handle func(context.Context, *In) (file, error)) {
	huma.Register(api, op, func(ctx context.Context, in *In) (*file, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, problemOf(ctx, err)
		}
		return &out, nil
	})
}
