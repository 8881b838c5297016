package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// writer is the one connection that writes. Changes that arrive while it waits for the disk are committed together.
type writer struct {
	db   *sql.DB
	conn *sql.Conn
	tx   *statements

	committing sync.Mutex
	queueing   sync.Mutex
	queue      []*job
}

type job struct {
	change func(*statements) error
	done   chan error
}

func openWriter(ctx context.Context, path string) (*writer, error) {
	db, err := connect(path, 1, "_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=foreign_keys(on)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	w := &writer{db: db}
	if err = migrate(ctx, db); err == nil {
		w.conn, err = db.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	w.tx = newStatements(w.conn.PrepareContext)
	return w, nil
}

func (w *writer) close() error {
	w.committing.Lock()
	defer w.committing.Unlock()
	closed := w.tx.close()
	if err := w.conn.Close(); !errors.Is(err, sql.ErrConnDone) {
		closed = errors.Join(closed, err)
	}
	return errors.Join(closed, w.db.Close())
}

// write makes a change whole or not at all. Once asked for it is seen through, even if the asker hangs up.
func (w *writer) write(ctx context.Context, change func(*statements) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	j := &job{change, make(chan error, 1)}
	w.queueing.Lock()
	w.queue = append(w.queue, j)
	first := len(w.queue) == 1
	w.queueing.Unlock()
	if first {
		go w.commitQueue()
	}
	return explain(<-j.done)
}

// exec writes with one statement.
func (w *writer) exec(ctx context.Context, query string, args ...any) error {
	return w.write(ctx, func(tx *statements) error { return tx.exec(query, args...) })
}

func (w *writer) commitQueue() {
	w.committing.Lock()
	defer w.committing.Unlock()
	w.queueing.Lock()
	jobs := w.queue
	w.queue = nil
	w.queueing.Unlock()

	err := w.commit(jobs...)
	for _, j := range jobs {
		if err != nil && len(jobs) > 1 { // each is tried again alone, so that one's fault fails no other
			j.done <- w.commit(j)
		} else {
			j.done <- err
		}
	}
}

func (w *writer) commit(jobs ...*job) error {
	err := w.tx.exec(`BEGIN IMMEDIATE`)
	for i := 0; err == nil && i < len(jobs); i++ {
		err = jobs[i].change(w.tx)
	}
	if err == nil {
		err = w.tx.exec(`COMMIT`)
	}
	if err != nil {
		_ = w.tx.exec(`ROLLBACK`) // SQLite may have done so already
	}
	return err
}
