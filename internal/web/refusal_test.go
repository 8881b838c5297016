package web_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"groundrules/internal/api"
)

// refusal brings a server up to a limit, and gives the request that goes past it.
type refusal func(host visitor) func() answer

// BenchmarkRefusals takes a new server past each of its limits. It times the refused request, and reports the server's peak memory.
func BenchmarkRefusals(b *testing.B) {
	const large, tooLarge = 127 << 20, 128<<20 + 1
	for _, c := range []struct {
		name, says string
		prepare    refusal
	}{
		{"form", "4 MB", sending("/new", "application/x-www-form-urlencoded", "", 4<<20+1, "")},
		{"backup", "128 MB", uploading("/backups/restore", "backup", "a.db", tooLarge)},
		{"league", "128 MB", uploading("/leagues/import", "league", "a.league", tooLarge)},
		{"league-by-API", "128 MB", sending(api.ImportPath, "application/gzip", "", tooLarge, "")},
		{"cards", "64 MB", uploading("/cards/upload", "set", "a.cards", large)},
		{"card-list", "4 MB", uploading("/cards/import", "lists", "a.csv", large)},
		{"real-games", "40 MB", uploading("/real-games", "events", "2001HOM.EVN", large)},
		{"rulebook", "1 MB", posting(0, "/rulebooks", "text", strings.Repeat("x", 4<<20-10))},
		{"name", "60 characters", posting(0, "/leagues/new", "name", strings.Repeat("x", 4<<20-100), "count", "2", "club1", "ALD", "club2", "BRK")},
		{"lab", "3 comparisons", posting(3, "/rulebooks/d20/lab", "seasons", "1000")},
		{"new-games", "guests may start 30", func(host visitor) func() answer { return posting(30, "/play")(stranger(host.t, host.origin)) }},
		{"long-chat", "500 letters", chatting(0, 16_000)},
		{"quick-chat", "chat takes 10 lines", chatting(10, 500)},
		{"listeners", "2000 people", listening},
	} {
		b.Run(c.name, func(b *testing.B) {
			server, signIn := startServer(b)
			link := must(url.Parse(signIn))
			host := stranger(b, "http://"+link.Host)
			host.get(link.Path).is(http.StatusOK)
			ask := c.prepare(host)
			for b.Loop() {
				if got := ask(); got.StatusCode/100 != 4 || !strings.Contains(strings.ToLower(got.text), strings.ToLower(c.says)) {
					b.Errorf("it said %s: %.600s", got.Status, got.text[max(strings.Index(got.text, "<main"), 0):])
				}
			}
			reportPeak(b, server)
		})
	}
}

// sending gives no length ahead, so that the server has to read up to its limit.
func sending(path, kind, head string, size int, tail string) refusal {
	return func(host visitor) func() answer {
		body := head + strings.Repeat("#"+strings.Repeat(" ", 1022)+"\n", size>>10+1)[:size] + tail
		return func() answer {
			return host.send(http.MethodPost, path, io.MultiReader(strings.NewReader(body)), "Content-Type", kind)
		}
	}
}

func uploading(path, field, name string, size int) refusal {
	head := fmt.Sprintf("--x\r\nContent-Disposition: form-data; name=%q; filename=%q\r\n\r\n", field, name)
	return sending(path, "multipart/form-data; boundary=x", head, size, "\r\n--x--\r\n")
}

// posting sends a form as often as is allowed beforehand.
func posting(allowed int, path string, fields ...string) refusal {
	return func(v visitor) func() answer {
		for range allowed {
			v.post(path, fields...).is(http.StatusOK)
		}
		return func() answer { return v.post(path, fields...) }
	}
}

func chatting(allowed, letters int) refusal {
	return func(host visitor) func() answer {
		return posting(allowed, host.post("/play").path(), "do", "chat", "number", "0", "text", strings.Repeat("x", letters))(host)
	}
}

// listening opens as many games as the server keeps in memory, and has 50 people follow each of 40 of them.
func listening(host visitor) func() answer {
	var seat api.Seat
	for game := range 500 {
		must(0, json.Unmarshal([]byte(host.send(http.MethodPost, "/api/v1/games", strings.NewReader("{}"), "Content-Type", "application/json").text), &seat))
		for n := 0; game < 40 && n < 50; n++ {
			stream := must(host.client.Get(host.origin + "/games/" + seat.Game + "/events"))
			host.t.Cleanup(func() { must(0, stream.Body.Close()) })
		}
	}
	return func() answer { return host.get("/games/" + seat.Game + "/events") }
}
