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
