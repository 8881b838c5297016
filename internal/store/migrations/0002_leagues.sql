-- +goose Up

-- The stamp tells a league from an earlier one that had its ID.
CREATE TABLE leagues (
	id      TEXT PRIMARY KEY,
	stamp   TEXT NOT NULL,
	length  INTEGER NOT NULL,
	updated INTEGER NOT NULL,
	summary TEXT NOT NULL
) STRICT;

CREATE TABLE ledger (
	league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
	no     INTEGER NOT NULL,
	entry  TEXT NOT NULL,
	PRIMARY KEY (league, no)
) STRICT;

-- The plays of the game that an entry reported.
CREATE TABLE plays (
	league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
	entry  INTEGER NOT NULL,
	body   BLOB NOT NULL,
	PRIMARY KEY (league, entry)
) STRICT;

-- The rules and cards that a league's ledger may name.
CREATE TABLE shelves (
	league   TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
	snapshot TEXT NOT NULL REFERENCES snapshots,
	PRIMARY KEY (league, snapshot)
) STRICT;

-- An account is good in one league only. Its login is its name, folded.
CREATE TABLE accounts (
	league   TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
	person   TEXT NOT NULL,
	name     TEXT NOT NULL,
	login    TEXT NOT NULL,
	password TEXT NOT NULL,
	PRIMARY KEY (league, person),
	UNIQUE (league, login)
) STRICT;

CREATE TABLE sessions (
	secret  BLOB PRIMARY KEY,
	league  TEXT NOT NULL,
	person  TEXT NOT NULL,
	script  INTEGER NOT NULL,
	expires INTEGER NOT NULL,
	FOREIGN KEY (league, person) REFERENCES accounts ON DELETE CASCADE
) STRICT;

-- A new invitation to a post replaces the last.
CREATE TABLE invitations (
	league  TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
	post    TEXT NOT NULL,
	secret  BLOB NOT NULL,
	sender  TEXT NOT NULL,
	expires INTEGER NOT NULL,
	PRIMARY KEY (league, post)
) STRICT;
