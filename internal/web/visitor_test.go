package web_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"groundrules/internal/browsertest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// visitor is a client with cookies, which follows redirects.
type visitor struct {
	t      testing.TB
	origin string
	client *http.Client
}

func stranger(t testing.TB, origin string) visitor {
	transport := &http.Transport{ExpectContinueTimeout: time.Minute}
	t.Cleanup(transport.CloseIdleConnections)
	return visitor{t, origin, &http.Client{Jar: must(cookiejar.New(nil)), Transport: transport}}
}

func host(t *testing.T, site *browsertest.Site) visitor {
	v := stranger(t, site.URL)
	v.get(strings.TrimPrefix(site.SignInURL(), site.URL)).is(http.StatusOK, "Sign out as host")
	return v
}

// answer is a response, read.
type answer struct {
	*http.Response
	t    testing.TB
	text string
}

// send makes a request. The headers are names and values in turn.
func (v visitor) send(method, path string, body io.Reader, headers ...string) answer {
	request := must(http.NewRequest(method, v.origin+path, body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := must(v.client.Do(request))
	defer func() { _ = response.Body.Close() }()
	return answer{response, v.t, string(must(io.ReadAll(response.Body)))}
}

func (v visitor) get(path string) answer { return v.send(http.MethodGet, path, nil) }

// post sends a form. The fields are names and values in turn.
func (v visitor) post(path string, fields ...string) answer {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return v.send(http.MethodPost, path, strings.NewReader(form.Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

func (v visitor) upload(path, field, name string, content []byte, fields ...string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		must(0, form.WriteField(fields[i], fields[i+1]))
	}
	must(must(form.CreateFormFile(field, name)).Write(content))
	must(0, form.Close())
	return v.send(http.MethodPost, path, &body, "Content-Type", form.FormDataContentType())
}

func (a answer) path() string { return a.Request.URL.Path }

func (a answer) is(status int, phrases ...string) answer {
	a.t.Helper()
	if a.StatusCode != status {
		a.t.Errorf("%s %s has status %d, not %d", a.Request.Method, a.path(), a.StatusCode, status)
	}
	for _, phrase := range phrases {
		if !strings.Contains(html.UnescapeString(a.text), phrase) {
			_, main, _ := strings.Cut(a.text, "<main")
			a.t.Errorf("%s does not say %q:\n%.3000s", a.path(), phrase, main)
		}
	}
	return a
}

func (a answer) lacks(phrase string) {
	a.t.Helper()
	if strings.Contains(a.text, phrase) {
		a.t.Errorf("%s says %q", a.path(), phrase)
	}
}

// inventedLahman is a download with one season, 1930, of two clubs.
func inventedLahman() []byte {
	tables := map[string]string{
		"People":      "playerID,nameFirst,nameLast,bats,throws\n",
		"Teams":       "yearID,lgID,teamID,divID,W,L,DP,name,park,BPF,PPF\n",
		"Batting":     "playerID,yearID,stint,teamID,lgID,G,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,SO,IBB,HBP,SH,SF,GIDP\n",
		"Pitching":    "playerID,yearID,stint,teamID,lgID,W,L,G,GS,CG,SHO,SV,IPouts,H,ER,HR,BB,SO,IBB,WP,HBP,BK,BFP,GF,R,SH,SF,GIDP\n",
		"Fielding":    "playerID,yearID,stint,teamID,lgID,POS,G,GS,InnOuts,PO,A,E,DP,PB,WP,SB,CS\n",
		"Appearances": "yearID,teamID,lgID,playerID,G_p,G_c,G_1b,G_2b,G_3b,G_ss,G_lf,G_cf,G_rf,G_dh\n",
	}
	add := func(table, format string, args ...any) { tables[table] += fmt.Sprintf(format+"\n", args...) }
	positions := []string{"P", "C", "1B", "2B", "3B", "SS", "OF", "OF", "OF"}
	for club, name := range map[string]string{"ALD": "Alder Bay Whalers", "BRK": "Brickhaven Masons"} {
		add("Teams", "1930,AL,%s,,15,15,28,%s,%[1]s Field,100,100", club, name)
		for i := range 22 {
			id, at := fmt.Sprint(club, i), 0
			stint := id + ",1930,1," + club + ",AL"
			add("People", "%s,Ramón,Belález %s,R,R", id, id)
			if i < 16 {
				at = 1 + i%8
				add("Batting", "%s,20,62,8,%d,3,1,1,8,1,1,6,7,,1,1,,", stint, 14+i%6)
			} else {
				add("Batting", "%s,10,12,1,2,0,0,0,1,0,0,0,4,,0,1,,", stint)
				add("Pitching", "%s,2,2,10,5,2,0,0,133,46,19,3,16,23,,1,3,0,200,3,22,,,", stint)
			}
			add("Fielding", "%s,%s,20,,,30,15,2,3,,,,", stint, positions[at])
			add("Appearances", "1930,%s,AL,%s%s,20%s", club, id, strings.Repeat(",0", at), strings.Repeat(",0", 9-at))
		}
	}
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	for name, text := range tables {
		must(io.WriteString(must(archive.Create("lahman/"+name+".csv")), text))
	}
	must(0, archive.Close())
	return download.Bytes()
}
