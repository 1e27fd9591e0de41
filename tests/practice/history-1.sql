-- A history as schema version 1 stores it. Never change it: later versions must still read it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    paper TEXT NOT NULL REFERENCES papers ON DELETE CASCADE,
    label TEXT NOT NULL,
    number INTEGER NOT NULL,
    time REAL NOT NULL,
    hints INTEGER NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (paper, label, number)
);
INSERT INTO "attempts" VALUES(1,'c41b5fdd07af9a3f','1a',1,1799064000.0,0,'{"label":"1a","verdict":"wrong","score":0,"marks":1,"typed":"1","read_as":"1","mistake":"tanh_dropped","feedback":"You left out the activation.","reason":"","follows":{},"expected":null,"comment":""}');
INSERT INTO "attempts" VALUES(2,'c41b5fdd07af9a3f','1a',2,1799064000.0,1,'{"label":"1a","verdict":"correct","score":1,"marks":1,"typed":"0.762","read_as":"0.762","mistake":null,"feedback":"","reason":"","follows":{},"expected":null,"comment":""}');
CREATE TABLE keys (
    paper TEXT PRIMARY KEY REFERENCES papers ON DELETE CASCADE,
    key TEXT NOT NULL
);
INSERT INTO "keys" VALUES('c41b5fdd07af9a3f','{"format":1,"exam":{"cover":{"title":"Two steps"},"scheme":{"name":"standard","follow_through":1,"partial_entries":true,"partial_selections":true,"negative":0},"seed":"","papers":[{"code":"KFQY-P24E","questions":[{"template":"sums/chain","title":"Two steps","topic":"sums","graph":"5946ac42a06ba088","given":{"w":"0.8","x":"5"},"text":"Take $w = 0.8$ and $x = 5$.","parts":[{"label":"1a","step":"h","ask":"Compute $h = \\tanh(wx / 4)$.","marks":1,"answer":{"type":"number","key":0.7615941559557649,"tolerance":0.0014058440442352093,"precision":{}}},{"label":"1b","step":"y","ask":"Compute $y = 3h + x$.","marks":1,"answer":{"type":"number","key":7.284782467867295,"tolerance":0.001515,"precision":{}}}],"minutes":4,"pinned":["w","x"]}]}]},"graphs":{"5946ac42a06ba088":{"steps":{"a":["call","mul",[["name","w"],["name","x"]]],"h":["call","tanh",[["call","div",[["name","a"],["lit",4]]]]],"y":["call","add",[["call","mul",[["lit",3],["name","h"]]],["name","x"]]]},"mistakes":[{"name":"tanh_dropped","changes":{"h":["call","div",[["name","a"],["lit",4]]]}}],"words":{"why a":"The weight scales the input.","why h":"The activation squashes it.","say 0":"You left out the activation."}}}}
');
CREATE TABLE papers (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    scope TEXT NOT NULL,
    reason TEXT NOT NULL,
    started REAL NOT NULL,
    deadline REAL,
    closed REAL
);
INSERT INTO "papers" VALUES('c41b5fdd07af9a3f','question','chain','new',1799064000.0,NULL,NULL);
CREATE TABLE parts (
    paper TEXT NOT NULL REFERENCES papers ON DELETE CASCADE,
    label TEXT NOT NULL,
    draft TEXT NOT NULL DEFAULT '',
    hints INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (paper, label)
);
INSERT INTO "parts" VALUES('c41b5fdd07af9a3f','1a','0.762',1,0);
INSERT INTO "parts" VALUES('c41b5fdd07af9a3f','1b','7.2',0,0);
CREATE TABLE questions (
    paper TEXT NOT NULL REFERENCES papers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    profile TEXT NOT NULL,
    PRIMARY KEY (paper, number)
);
INSERT INTO "questions" VALUES('c41b5fdd07af9a3f',1,'{"template":"sums/chain","title":"Two steps","topic":"sums","difficulty":1,"skills":["1"],"mistakes":{"tanh_dropped":["A6"]},"marks":2}');
CREATE INDEX open_papers ON papers (kind, scope) WHERE closed IS NULL;
COMMIT;
