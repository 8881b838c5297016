-- +goose Up

-- A seat at a league's game is good only while its person has a say there.
ALTER TABLE seats ADD COLUMN person TEXT NOT NULL DEFAULT '';
