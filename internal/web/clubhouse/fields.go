package clubhouse

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"iter"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/web/ui"
)

// readForm keeps each file among the fields, so that a refused form can be sent again whole.
func (c *call) readForm() error {
	if err := c.r.ParseForm(); err != nil {
		return err
	}
	err := c.r.ParseMultipartForm(fileSize)
	c.Form = ui.NewForm(c.r.PostForm)
	if errors.Is(err, http.ErrNotMultipart) {
		return nil
	} else if err != nil {
		return err
	}
	for name, files := range c.r.MultipartForm.File {
		if err := c.keepFiles(name, files); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) keepFiles(field string, files []*multipart.FileHeader) error {
	c.Form.Del(filePrefix + field)
	c.Form.Del(fileNamePrefix + field)
	var size int64
	for _, header := range files {
		if size += header.Size; size > fileSize {
			c.Form.Fault(field, fmt.Sprintf("choose a file of up to %d MB", fileSize>>20))
			return nil
		}
		file, err := header.Open()
		if err != nil {
			return err
		}
		content, err := io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		c.Form.Add(filePrefix+field, base64.RawURLEncoding.EncodeToString(content))
		c.Form.Add(fileNamePrefix+field, header.Filename)
	}
	return nil
}

// uploads are the files that were sent in a field, with their names.
func (c *call) uploads(field string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		names := c.Form.Values[fileNamePrefix+field]
		for i, text := range c.Form.Values[filePrefix+field] {
			content, err := base64.RawURLEncoding.DecodeString(text)
			if name := field; err == nil {
				if i < len(names) {
					name = names[i]
				}
				if !yield(name, content) {
					return
				}
			}
		}
	}
}

// upload is the first of them that isn't empty, or nil.
func (c *call) upload(field string) []byte {
	for _, content := range c.uploads(field) {
		if len(content) > 0 {
			return content
		}
	}
	return nil
}

// integer reads a whole number from a field, or notes its fault. An empty field gives 0.
func (c *call) integer(name string) int {
	n, err := strconv.Atoi(cmp.Or(strings.TrimSpace(c.Form.Get(name)), "0"))
	if err != nil {
		c.Form.Fault(name, "give a whole number")
	}
	return n
}

// teamID reads a team's ID from the path or, if that has none, from a field. The office checks it.
func (c *call) teamID(name string) office.TeamID {
	return office.TeamID(cmp.Or(c.r.PathValue(name), c.Form.Get(name)))
}

// playerIDs reads every value of a field but the empty ones. The office checks them.
func (c *call) playerIDs(name string) (ids []office.PlayerID) {
	for _, id := range c.Form.Values[name] {
		if id != "" {
			ids = append(ids, office.PlayerID(id))
		}
	}
	return ids
}
