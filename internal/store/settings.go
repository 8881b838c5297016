package store

import "context"

// Setting reads one of the server's settings, which is empty until it is set.
func (s *Store) Setting(ctx context.Context, key string) (value string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, key).Scan(&value)
	return value, err
}

// SetSetting changes one.
func (s *Store) SetSetting(ctx context.Context, key, value string) error {
	return s.exec(ctx, `REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
}
