-- +goose Up
-- Migrations are only ever added to. Times are Unix milliseconds, and secrets are kept as their SHA-256.

CREATE TABLE snapshots (
	hash TEXT PRIMARY KEY,
	body BLOB NOT NULL
) STRICT;

CREATE TABLE rulebooks (
	ref     TEXT PRIMARY KEY,
	text    BLOB NOT NULL,
	updated INTEGER NOT NULL
) STRICT;

CREATE TABLE card_sets (
	ref      TEXT PRIMARY KEY,
	snapshot TEXT NOT NULL REFERENCES snapshots,
	summary  TEXT NOT NULL,
	added    INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
	id    TEXT PRIMARY KEY,
	rules TEXT NOT NULL REFERENCES snapshots,
	cards TEXT NOT NULL REFERENCES snapshots,
	plan  TEXT NOT NULL
) STRICT;

-- What an action replaces is kept apart from what never changes, so that it rewrites little.
CREATE TABLE heads (
	game     TEXT PRIMARY KEY REFERENCES games,
	revision INTEGER NOT NULL,
	updated  INTEGER NOT NULL,
	summary  TEXT NOT NULL,
	head     TEXT NOT NULL
) STRICT;

-- One row for each revision that added to a game's record.
CREATE TABLE entries (
	game     TEXT NOT NULL REFERENCES games,
	revision INTEGER NOT NULL,
	entries  TEXT NOT NULL,
	PRIMARY KEY (game, revision)
) STRICT;

-- Until a seat is taken, its secret is the invitation to it.
CREATE TABLE seats (
	game   TEXT NOT NULL REFERENCES games,
	secret BLOB NOT NULL,
	away   INTEGER NOT NULL,
	home   INTEGER NOT NULL,
	taken  INTEGER NOT NULL,
	PRIMARY KEY (game, secret)
) STRICT;

CREATE TABLE passes (
	secret  BLOB PRIMARY KEY,
	kind    TEXT NOT NULL,
	expires INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
	key   TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT;

-- "GRUL", which tells our files from other programs'.
PRAGMA application_id = 0x4752554C;
