-- Written by scripts/schema.py from companion/saves/tables.py. Do not edit.

CREATE TABLE game (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	identity VARCHAR NOT NULL, 
	origin VARCHAR, 
	game VARCHAR NOT NULL, 
	rules INTEGER NOT NULL, 
	setup VARCHAR, 
	name VARCHAR NOT NULL, 
	created VARCHAR NOT NULL, 
	updated VARCHAR NOT NULL, 
	seconds INTEGER NOT NULL, 
	tutorial BOOLEAN NOT NULL, 
	binned BOOLEAN NOT NULL, 
	finished BOOLEAN NOT NULL, 
	summary VARCHAR NOT NULL, 
	seal VARCHAR NOT NULL, 
	glance VARCHAR NOT NULL, 
	recency INTEGER NOT NULL, 
	played VARCHAR, 
	place VARCHAR NOT NULL, 
	notes VARCHAR NOT NULL
);

CREATE TABLE fact (
	game VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (game, "key")
);

CREATE TABLE renaming (
	id INTEGER NOT NULL, 
	"before" VARCHAR NOT NULL, 
	"after" VARCHAR NOT NULL, 
	games VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);

CREATE TABLE splice (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	submission VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	removed VARCHAR NOT NULL, 
	added VARCHAR NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES game (id)
)
 WITHOUT ROWID;

CREATE TABLE sharing (
	game_id INTEGER NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);

CREATE INDEX game_by_recency ON game (binned, recency);

CREATE INDEX ix_game_identity ON game (identity);

CREATE INDEX ix_game_origin ON game (origin);
