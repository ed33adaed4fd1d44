-- What the teacher has said of two records, of children or of classes: that they are the same, or are not.
-- A row outlives an erasure, so that both records stay erased.
CREATE TABLE matches (
  kind TEXT NOT NULL CHECK (kind IN ('students', 'classes')),
  one_id TEXT NOT NULL,
  other_id TEXT NOT NULL,
  is_same INTEGER NOT NULL,
  PRIMARY KEY (kind, one_id, other_id, is_same)
) STRICT, WITHOUT ROWID;

-- The child to whom a record belongs: itself, until it is joined to another. It follows from `matches`.
CREATE TABLE record_owners (
  record_id TEXT PRIMARY KEY REFERENCES students ON DELETE CASCADE,
  owner_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX record_owners_by_owner ON record_owners (owner_id);
INSERT INTO record_owners SELECT id, id FROM students;

CREATE TRIGGER students_own_their_record AFTER INSERT ON students
BEGIN INSERT INTO record_owners VALUES (NEW.id, NEW.id); END;

-- The logs, with each row under its owner. So joining two records changes no row of either log.
CREATE VIEW all_answers AS
SELECT id, pc_id, sequence, owner_id AS student_id, time_ms, day, game_id, sitting_id, activity, kind, a, b, fact,
       shown, given, outcome, assisted, in_set, first_key_ms, total_ms
FROM answers JOIN record_owners ON record_id = answers.student_id;

CREATE VIEW all_claims AS
SELECT id, pc_id, sequence, owner_id AS student_id, time_ms, day, game_id, mode, multiply, target, roll_json,
       free_json, sum, dice_used, outcome, hinted
FROM dice_claims JOIN record_owners ON record_id = dice_claims.student_id;

DROP VIEW kept_answers;
DROP VIEW kept_claims;
CREATE VIEW kept_answers AS
SELECT * FROM all_answers WHERE NOT EXISTS (SELECT 1 FROM struck_rows WHERE row_id = all_answers.id);
CREATE VIEW kept_claims AS
SELECT * FROM all_claims WHERE NOT EXISTS (SELECT 1 FROM struck_rows WHERE row_id = all_claims.id);

-- The time of the latest row under this PC's id that a merge has brought, as from a clone with the same host name.
ALTER TABLE pcs ADD COLUMN merged_ms INTEGER NOT NULL DEFAULT 0;

-- The name that a class had before a merge numbered it. It holds until the class is next edited.
CREATE TABLE local_plain_names (
  class_id TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  class_edited_ms INTEGER NOT NULL
) STRICT;

-- The merge that brought a child. Children who came together were typed together, and are no likely match.
CREATE TABLE local_arrivals (
  student_id TEXT PRIMARY KEY REFERENCES students ON DELETE CASCADE,
  merge_number INTEGER NOT NULL
) STRICT;

-- Erased children of whom the file's unused bytes, or a damaged copy, may still hold traces.
CREATE TABLE local_fresh_erasures (id TEXT PRIMARY KEY) STRICT;

-- Where backups go besides the data folder. One that is no longer used stays, so that erasing still reaches it.
CREATE TABLE local_backup_places (
  role TEXT NOT NULL CHECK (role IN ('second', 'stick')),
  path TEXT NOT NULL,
  is_used INTEGER NOT NULL,
  PRIMARY KEY (role, path)
) STRICT;
