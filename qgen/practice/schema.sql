-- A paper is one practice question, a mock exam, or a sheet that was worked on paper. Times are Unix seconds.
CREATE TABLE IF NOT EXISTS papers (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    scope TEXT NOT NULL,
    reason TEXT NOT NULL,
    started REAL NOT NULL,
    deadline REAL,
    closed REAL
);
CREATE INDEX IF NOT EXISTS open_papers ON papers (kind, scope) WHERE closed IS NULL;

-- The paper itself, frozen in the format of key.json.
CREATE TABLE IF NOT EXISTS keys (
    paper TEXT PRIMARY KEY REFERENCES papers ON DELETE CASCADE,
    key TEXT NOT NULL
);

-- What each question examines, as JSON, so that the history needs no template.
CREATE TABLE IF NOT EXISTS questions (
    paper TEXT NOT NULL REFERENCES papers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    profile TEXT NOT NULL,
    PRIMARY KEY (paper, number)
);

CREATE TABLE IF NOT EXISTS parts (
    paper TEXT NOT NULL REFERENCES papers ON DELETE CASCADE,
    label TEXT NOT NULL,
    draft TEXT NOT NULL DEFAULT '',
    hints INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (paper, label)
);

-- Rows are only ever added. `result` is the grader's verdict as JSON.
CREATE TABLE IF NOT EXISTS attempts (
    id INTEGER PRIMARY KEY,
    paper TEXT NOT NULL REFERENCES papers ON DELETE CASCADE,
    label TEXT NOT NULL,
    number INTEGER NOT NULL,
    time REAL NOT NULL,
    hints INTEGER NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (paper, label, number)
);
