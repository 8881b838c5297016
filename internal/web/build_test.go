package web_test

import (
	"archive/zip"
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"groundrules/internal/browsertest"
	"groundrules/internal/playbyplay"
	"groundrules/internal/retrosheet"
	"groundrules/internal/web"
)

func inventedEvents() []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	must(0, w.AddFS(os.DirFS("../playbyplay/testdata/1977")))
	must(0, w.Close())
	return data.Bytes()
}

func TestCardsAreBuiltFromUploadedEventFiles(t *testing.T) {
	v := host(t, browsertest.Start(t))
	build := func(field string, content []byte, year string) answer {
		return v.upload("/cards/build", field, "events.zip", content, "year", year, "system", "d20")
	}
	build("retrosheet", inventedEvents(), "1977").is(http.StatusOK, "1977 AL", "19 cards and 2 clubs", retrosheet.Notice)
	build("retrosheet", inventedEvents(), "1978").is(refused, `id="retrosheet-fault"`, "events.zip: there are no games of 1978")
	build("retrosheet", inventedLahman(), "1930").is(refused, `id="retrosheet-fault"`, "events.zip has no event files")
	build("other", nil, "1977").is(refused, "Choose a file").lacks("Download and make")
}

func TestASeasonIsDownloadedAndBuiltInOneClick(t *testing.T) {
	files := http.NewServeMux()
	files.HandleFunc("/1977eve.zip", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(inventedEvents()) })
	server := httptest.NewServer(files)
	defer server.Close()
	site := browsertest.Start(t, web.Downloading(playbyplay.Library{Address: server.URL, Cache: t.TempDir()}))
	for _, width := range []int{1280, 390} {
		b := site.Browser(t, width, 1300)
		b.Go(site.SignInURL())
		b.Go("/cards")
		b.Type("#year-field", "1978")
		b.Choose("#system-field", "d20")
		b.Click("[name=download]")
		b.WaitText("#download-fault", "no such season")
		b.Type("#year-field", "1977")
		b.Click("[name=download]")
		b.WaitText("h1", "1977 AL")
	}
}
