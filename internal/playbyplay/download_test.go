package playbyplay

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"groundrules/internal/one"
)

func zipped(dir string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	must(0, w.AddFS(os.DirFS(dir)))
	must(0, w.Close())
	return data.Bytes()
}

func served(t *testing.T, answer http.HandlerFunc) Library {
	server := httptest.NewServer(answer)
	t.Cleanup(server.Close)
	return Library{Address: server.URL + "/events/", Cache: t.TempDir()}
}

func sending(data []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(data) }
}

func TestASeasonIsDownloadedOnceAndAgainIfItsCopyIsSpoiled(t *testing.T) {
	library, downloads := served(t, sending(zipped("testdata/1977"))), 0
	for i, want := range []int{1, 1, 2} {
		games, err := library.Games(t.Context(), 1977, func(address string) { downloads += one.If(address == library.Address+"1977eve.zip") })
		if len(games) != 3 || downloads != want {
			t.Fatalf("try %d: got %d games after %d downloads, and %v", i, len(games), downloads, err)
		}
		if i == 1 {
			must(0, os.Truncate(library.Path(1977), 100))
		}
	}
}

func TestAFailedDownloadSaysWhyAndKeepsNothing(t *testing.T) {
	whole := zipped("testdata/1977")
	for want, answer := range map[string]http.HandlerFunc{
		"no such season":     http.NotFound,
		"503":                func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"not a zip":          sending([]byte("<html>Moved</html>")),
		"has no event files": sending(zipped(t.TempDir())),
		"only of 1977":       sending(whole),
		"larger than 20 MB":  sending(make([]byte, maxDownload+1)),
		"deadline":           func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"cut short": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(len(whole)))
			sending(whole[:100])(w, r)
		},
	} {
		library, wait := served(t, answer), time.Minute
		if want == "deadline" {
			wait = 20 * time.Millisecond
		}
		ctx, cancel := context.WithTimeout(t.Context(), wait)
		_, err := library.Games(ctx, 1978, func(string) {})
		cancel()
		if left := must(os.ReadDir(library.Cache)); !strings.Contains(fmt.Sprint(err), want) || len(left) > 0 {
			t.Errorf("got %v and left %v; want %q and nothing", err, left, want)
		}
	}
}
