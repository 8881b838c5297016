package clubhouse

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/intake"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/sheet"
)

const (
	importPath = "/import"
	// answerPrefix begins the name of a field that says which player is meant.
	answerPrefix = "who "
)

var (
	_ = newLink(commissionerTab, 40, "Import spreadsheets", importPath)
	_ = newPage(importPath, commissioner, showImport)
	_ = newAction(importPath, commissioner, func(v *visit) error { return v.importSheets(v.Form.Has("enter")) })
	_ = newFeed(importPath+"/xlsx", commissioner, downloadWorkbook)
	_ = newFeed(importPath+"/csv", commissioner, downloadTemplate)

	// These addresses take the same files, and enter them with no preview.
	_ = newPage("/rosters/import", commissioner, showImport)
	_ = newPage("/opening-balances", commissioner, showImport)
	_ = newAction("/rosters/import", commissioner, func(v *visit) error { return v.importSheets(true) })
	_ = newAction("/opening-balances", commissioner, func(v *visit) error { return v.importSheets(true) })
)

func showImport(v *visit) (templ.Component, error) { return v.importPage(), nil }

func (v *visit) pasted() string { return strings.TrimRight(v.Form.Get("rows"), " \t\r\n") }

func (v *visit) readUpload() intake.Upload {
	u := intake.Upload{By: v.Person, At: v.Now, Why: strings.TrimSpace(v.Form.Get(whyField)), Answers: map[string]office.PlayerID{}}
	u.Overrule = v.Form.Has(overruleField)
	for _, field := range []string{"files", "file", "scores", "players"} {
		for name, data := range v.uploads(field) {
			u.Files = append(u.Files, intake.File{Name: name, Data: data})
		}
	}
	if rows := v.pasted(); rows != "" {
		u.Files = append(u.Files, intake.File{Name: "Pasted rows", Data: []byte(rows)})
	}
	for field := range v.Form.Values {
		if key, is := strings.CutPrefix(field, answerPrefix); is {
			u.Answers[key] = office.PlayerID(v.Form.Get(field))
		}
	}
	return u
}

func (v *visit) importSheets(enter bool) error {
	u := v.readUpload()
	switch {
	case v.Form.Faulty():
		return errFaulty
	case u.Files == nil:
		return errors.New("choose a file, or paste its rows")
	case !enter:
		p, err := intake.Try(v.League, u)
		v.answer = func(v *visit) templ.Component { return v.previewPage(p) }
		return err
	}
	p, err := intake.Enter(v.League, u, v.Desk.Dice)
	if err != nil {
		return err
	}
	v.news, v.next = p.Summary(), "/standings"
	if v.League.Year().Period == office.Preseason {
		v.next = reportPath(report.Rosters)
	}
	return nil
}

// carriedFields are those that a preview sends on: the files, and the answers to what it no longer asks.
func (v *visit) carriedFields(p *intake.Preview) (fields []string) {
	for name := range v.Form.Values {
		key, isAnswer := strings.CutPrefix(name, answerPrefix)
		asked := slices.ContainsFunc(p.Doubts, func(d intake.Doubt) bool { return d.Key() == key })
		if isAnswer && !asked || strings.HasPrefix(name, filePrefix) || strings.HasPrefix(name, fileNamePrefix) || name == "rows" && p.Faults == nil {
			fields = append(fields, name)
		}
	}
	slices.Sort(fields)
	return fields
}

func downloadWorkbook(c *call) error {
	var file bytes.Buffer
	if err := c.turn(func(v *visit) error { return intake.WriteWorkbook(&file, v.League) }); err != nil {
		return err
	}
	c.sendFile(c.leagueID+"-sheets.xlsx", xlsxType, &file)
	return nil
}

func downloadTemplate(c *call) error {
	topic, err := intake.TopicNamed(c.Form.Get("sheet"))
	if err != nil {
		return app.ErrNotFound
	}
	var file bytes.Buffer
	if err := c.turn(func(v *visit) error { return sheet.Write(&file, sheet.CSV, topic.Template(v.League)) }); err != nil {
		return err
	}
	c.sendFile(topic.Slug()+".csv", csvType, &file)
	return nil
}
