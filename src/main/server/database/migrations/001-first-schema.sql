CREATE TABLE pcs (
  id TEXT PRIMARY KEY,
  fingerprint TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value_json TEXT NOT NULL,
  edited_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE classes (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  deck_json TEXT NOT NULL,
  learning_json TEXT NOT NULL,
  is_archived INTEGER NOT NULL DEFAULT 0,
  is_sample INTEGER NOT NULL DEFAULT 0,
  edited_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE students (
  id TEXT PRIMARY KEY,
  given TEXT NOT NULL,
  family TEXT NOT NULL,
  avatar TEXT NOT NULL,
  own_set_json TEXT,
  -- No limit means that speed is switched off for the child.
  quick_ms INTEGER,
  typing_json TEXT,
  edited_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE enrolments (
  class_id TEXT NOT NULL REFERENCES classes,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  status TEXT NOT NULL CHECK (status IN ('listed', 'removed', 'moved')),
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (class_id, student_id)
) STRICT;
CREATE INDEX enrolments_by_student ON enrolments (student_id);

CREATE TABLE erased_students (id TEXT PRIMARY KEY) STRICT;

CREATE TABLE answers (
  id TEXT PRIMARY KEY,
  pc_id TEXT NOT NULL,
  sequence INTEGER NOT NULL,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  time_ms INTEGER NOT NULL,
  day TEXT NOT NULL,
  game_id TEXT,
  sitting_id TEXT,
  activity TEXT NOT NULL,
  kind TEXT NOT NULL,
  a INTEGER NOT NULL,
  b INTEGER NOT NULL,
  fact TEXT NOT NULL GENERATED ALWAYS AS (min(a, b) || 'x' || max(a, b)),
  shown INTEGER,
  given TEXT,
  outcome TEXT NOT NULL,
  assisted INTEGER NOT NULL,
  in_set INTEGER NOT NULL,
  first_key_ms INTEGER,
  total_ms INTEGER
) STRICT;
CREATE INDEX answers_by_fact ON answers (student_id, fact, time_ms);
CREATE INDEX answers_by_sitting ON answers (sitting_id) WHERE sitting_id IS NOT NULL;
CREATE INDEX answers_by_pc ON answers (pc_id, sequence);

CREATE TRIGGER answers_are_never_changed BEFORE UPDATE ON answers
BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;

CREATE TRIGGER answers_go_only_with_their_student BEFORE DELETE ON answers
WHEN OLD.student_id NOT IN (SELECT id FROM erased_students)
BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;

CREATE TABLE help (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  fact TEXT NOT NULL,
  day TEXT NOT NULL,
  kind TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  PRIMARY KEY (student_id, fact, day, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE fact_summaries (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  fact TEXT NOT NULL,
  summary_json TEXT NOT NULL,
  PRIMARY KEY (student_id, fact)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes,
  activity TEXT NOT NULL,
  players_json TEXT NOT NULL,
  move_number INTEGER NOT NULL,
  is_over INTEGER NOT NULL,
  played_ms INTEGER NOT NULL,
  first_state_json TEXT NOT NULL,
  state_json TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_class ON games (class_id, is_over);

CREATE TABLE moves (
  game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  number INTEGER NOT NULL,
  move_json TEXT NOT NULL,
  PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE dice_claims (
  id TEXT PRIMARY KEY,
  pc_id TEXT NOT NULL,
  sequence INTEGER NOT NULL,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  time_ms INTEGER NOT NULL,
  day TEXT NOT NULL,
  game_id TEXT NOT NULL,
  mode TEXT NOT NULL,
  multiply INTEGER NOT NULL,
  target INTEGER NOT NULL,
  roll_json TEXT NOT NULL,
  free_json TEXT NOT NULL,
  sum TEXT,
  dice_used INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  hinted INTEGER NOT NULL
) STRICT;
CREATE INDEX dice_claims_by_student ON dice_claims (student_id);
CREATE INDEX dice_claims_by_pc ON dice_claims (pc_id, sequence);

CREATE TRIGGER dice_claims_are_never_changed BEFORE UPDATE ON dice_claims
BEGIN SELECT RAISE(ABORT, 'the claim log is append-only'); END;

CREATE TRIGGER dice_claims_go_only_with_their_student BEFORE DELETE ON dice_claims
WHEN OLD.student_id NOT IN (SELECT id FROM erased_students)
BEGIN SELECT RAISE(ABORT, 'the claim log is append-only'); END;

CREATE TABLE sittings (
  id TEXT PRIMARY KEY,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  activity TEXT NOT NULL,
  check_kind TEXT,
  question_count INTEGER,
  time_ms INTEGER NOT NULL,
  day TEXT NOT NULL,
  steps INTEGER NOT NULL,
  answer_count INTEGER NOT NULL,
  is_finished INTEGER NOT NULL
) STRICT;
CREATE INDEX sittings_by_student ON sittings (student_id);

-- The predictor's state, one piece a row: a fact, or '' for the school or the child as a whole.
CREATE TABLE predictor_school (
  piece TEXT PRIMARY KEY,
  state_json TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE predictor_students (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  piece TEXT NOT NULL,
  state_json TEXT NOT NULL,
  PRIMARY KEY (student_id, piece)
) STRICT, WITHOUT ROWID;
