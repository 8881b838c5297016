-- +goose Up

-- A series between two friends. Its games are in games, and say how it stands.
CREATE TABLE series (
	id      TEXT PRIMARY KEY,
	rules   BLOB NOT NULL,
	record  TEXT NOT NULL,
	started INTEGER NOT NULL
) STRICT;

-- The cards that a friend owns, which have no name, and the teams that he has saved.
CREATE TABLE binders (
	owner  TEXT NOT NULL,
	system TEXT NOT NULL,
	name   TEXT NOT NULL,
	source TEXT NOT NULL,
	cards  BLOB NOT NULL,
	PRIMARY KEY (owner, system, name)
) STRICT;
