package store

import "context"

// Setting reads one of the server's settings, which is empty until it is set.
func (s *Store) Setting(ctx context.Context, key string) (value string, err error) {
	err = s.readers.row(ctx, []any{&value},
		`SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, key)
	return value, err
}

// SetSetting changes one.
func (s *Store) SetSetting(ctx context.Context, key, value string) error {
	return s.writer.exec(ctx, `REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
}
