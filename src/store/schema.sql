-- Version 1 of hanoi.db, as `PRAGMA user_version` gives it. A position is one rod for each disk,
-- smallest first. A date is an instant in UTC, and a day is a date on the player's calendar.

-- A try at any puzzle, from its start to its end.
CREATE TABLE attempt (
    seq        INTEGER PRIMARY KEY, -- rises with each move or win, so no clock can upset the order
    id         TEXT NOT NULL UNIQUE,
    date       TEXT NOT NULL,       -- when it was last played, won or left
    state      TEXT NOT NULL CHECK (state IN ('unfinished', 'left', 'given_up', 'won')),
    kind       TEXT NOT NULL CHECK (kind IN ('play', 'taken_over', 'ladder', 'daily', 'daily_practice')),
    day        TEXT CHECK ((day IS NOT NULL) = (kind = 'daily')), -- whose first try it is
    replaces   TEXT,                -- the id of the attempt that was restarted to make it
    won_before INTEGER NOT NULL,    -- it plays on from a win that was undone
    start      TEXT NOT NULL,
    goal       TEXT NOT NULL CHECK (length(goal) = length(start) AND start || goal NOT GLOB '*[^ABC]*'),
    rules      TEXT NOT NULL,       -- as for --rules
    made       INTEGER NOT NULL,    -- how many of its moves stand; the rest are undone
    time_ms    INTEGER NOT NULL,
    undos      INTEGER NOT NULL,
    assisted   INTEGER NOT NULL,
    unfair     TEXT,                -- why its time is not fair: stopped, too_fast or repeated
    -- The next three follow from the rest, and are here to be indexed.
    category   TEXT,                -- its page in Stats, such as '5 classic'; NULL if it is on none
    perfect    INTEGER NOT NULL,    -- a win in the fewest moves, with no help or undo
    score_ms   INTEGER,             -- the time, to a hundredth, of a fair win of a tower without help
    moves      TEXT,                -- 'AC AB CB'; NULL if they were never kept
    gaps_ms    TEXT                 -- '0 850 410': the time before each of the latest moves made
) STRICT;

CREATE UNIQUE INDEX one_first_try_a_day ON attempt (day) WHERE day IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_board ON attempt (kind, start, goal, rules)
    WHERE state = 'unfinished' AND day IS NULL;
CREATE INDEX by_kind ON attempt (kind, state, perfect);
CREATE INDEX by_category ON attempt (category, seq, state, perfect) WHERE category IS NOT NULL;
CREATE INDEX by_rank ON attempt (category, made, score_ms IS NULL, score_ms)
    WHERE state = 'won' AND NOT assisted;
CREATE INDEX scored ON attempt (category, seq, score_ms) WHERE score_ms IS NOT NULL;

-- A run of Rush, from its first answer on.
CREATE TABLE rush (
    seq     INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    date    TEXT NOT NULL,
    seed    TEXT NOT NULL,          -- as text, since it can pass 2^63
    score   INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    unfair  TEXT                    -- stopped, repeated or untimed
) STRICT;

-- An answer to a drill or, with only its puzzle, a slip in a game that a drill should ask about.
CREATE TABLE drill (
    seq      INTEGER PRIMARY KEY,
    start    TEXT NOT NULL,
    goal     TEXT NOT NULL,
    kind     TEXT,                  -- first_move, best_move, endgame or own_mistake
    is_right INTEGER,
    time_ms  INTEGER,               -- 0 in plain mode
    date     TEXT
) STRICT;

-- A lesson that is finished, or a daily puzzle that was solved after its day or opened before it.
CREATE TABLE mark (
    kind TEXT,                      -- lesson, late_daily or early_daily
    name TEXT,                      -- the lesson's id, or the day
    PRIMARY KEY (kind, name)
) STRICT, WITHOUT ROWID;

-- One row, of what is remembered from one launch to the next.
CREATE TABLE settings (
    theme       TEXT,
    explanation TEXT,               -- as for --explain
    reminded    TEXT,               -- the day on which Play last pointed to what is next
    start       TEXT,               -- this and the rest: the game last open in Play
    goal        TEXT,
    rules       TEXT,
    kind        TEXT
) STRICT;
INSERT INTO settings DEFAULT VALUES;
