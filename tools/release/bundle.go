package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

const (
	plain      fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

type file struct {
	name    string
	content []byte
	mode    fs.FileMode
}

// bundle is files in one folder. They all have one date and no owner, so that the same commit packs to the same bytes.
type bundle struct {
	folder string
	date   time.Time
	files  []file
}

func (b bundle) tarGz() (file, error) {
	var packed bytes.Buffer
	squeezer := gzip.NewWriter(&packed)
	archive := tar.NewWriter(squeezer)
	for _, f := range b.files {
		err := archive.WriteHeader(&tar.Header{Name: path.Join(b.folder, f.name), Size: int64(len(f.content)), Mode: int64(f.mode), ModTime: b.date})
		if err == nil {
			_, err = archive.Write(f.content)
		}
		if err != nil {
			return file{}, err
		}
	}
	err := errors.Join(archive.Close(), squeezer.Close())
	return file{b.folder + ".tar.gz", packed.Bytes(), plain}, err
}

// zip leaves the folder out, since Windows extracts into one of the archive's name.
func (b bundle) zip() (file, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range b.files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: b.date}
		header.SetMode(f.mode)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(f.content)
		}
		if err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{b.folder + ".zip", packed.Bytes(), plain}, err
}
