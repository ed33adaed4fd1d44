-- In these tables the last edit of each field wins. The column lists the fields that are older than `edited_ms`.
ALTER TABLE settings ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE classes ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE students ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE enrolments ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE lessons ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE lesson_questions ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE paper_sets ADD COLUMN field_orders_json TEXT NOT NULL DEFAULT '{}';

-- What the PC's clock said, which an order need not be.
ALTER TABLE comments ADD COLUMN written_ms INTEGER NOT NULL DEFAULT 0;
UPDATE comments SET written_ms = edited_ms;

-- Of two records that are joined without asking, the older stands for both.
ALTER TABLE students ADD COLUMN created_ms INTEGER NOT NULL DEFAULT 0;
UPDATE students SET created_ms = coalesce((
  SELECT min(ms) FROM (
    SELECT edited_ms AS ms FROM enrolments WHERE student_id = students.id
    UNION ALL SELECT time_ms FROM sittings WHERE student_id = students.id
    UNION ALL SELECT nullif(students.edited_ms, 0)
  )
), 0);

ALTER TABLE classes ADD COLUMN created_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN original_name TEXT NOT NULL DEFAULT '';
DELETE FROM local_plain_names WHERE class_edited_ms != (SELECT edited_ms FROM classes WHERE id = class_id);
ALTER TABLE local_plain_names DROP COLUMN class_edited_ms;
UPDATE classes SET
  created_ms = min(edited_ms, coalesce((SELECT min(edited_ms) FROM enrolments WHERE class_id = id), edited_ms)),
  original_name = coalesce((SELECT name FROM local_plain_names WHERE class_id = id), name);

-- A child's row had one time, which the typing warm-up set too. The warm-up comes just before the first practice, so
-- the time is the teacher's only if the child had practised before it, and did not start to just after it. Otherwise
-- her fields are dated back to just after the record was made: above a copy that nobody touched, and below any edit.
-- Among such rows the later still leads, and most of all one that bears a set or a limit of hers.
UPDATE students SET field_orders_json = json_object(
  'avatar', hers.ms, 'created_ms', hers.ms, 'family', hers.ms, 'given', hers.ms, 'own_set_json', hers.ms, 'quick_ms', hers.ms
)
FROM (
  SELECT id, created_ms + 1
    + (edited_ms - created_ms) / iif(own_set_json IS NOT NULL OR quick_ms IS NOT 3000, 1000, 1000000) AS ms
  FROM students AS child
  WHERE typing_json IS NOT NULL AND (
    SELECT NOT total(time_ms < edited_ms) OR total(time_ms BETWEEN edited_ms AND edited_ms + 60000)
    FROM sittings WHERE student_id = child.id AND activity = 'practice'
  )
) AS hers
WHERE students.id = hers.id AND hers.ms < edited_ms;

-- Nor must her edit wipe out a warm-up that was done elsewhere.
UPDATE students SET field_orders_json = '{"typing_json":0}' WHERE typing_json IS NULL AND edited_ms > 0;

-- A move takes a child's place from one class to another. A place is named after the class in which it began, and is
-- in the class that it was last moved to. A child who is in two classes has two places.
ALTER TABLE enrolments ADD COLUMN place TEXT NOT NULL DEFAULT '';
ALTER TABLE enrolments ADD COLUMN moved_in_ms INTEGER NOT NULL DEFAULT 0;
UPDATE enrolments SET place = class_id;
UPDATE enrolments AS arrival SET (place, moved_in_ms) = (
  SELECT (SELECT class_id FROM enrolments WHERE student_id = arrival.student_id AND status = 'moved' ORDER BY edited_ms, class_id),
         max(edited_ms)
  FROM enrolments WHERE student_id = arrival.student_id AND status = 'moved'
)
WHERE status != 'moved' AND EXISTS (
  SELECT 1 FROM enrolments AS leaving WHERE student_id = arrival.student_id AND status = 'moved' AND (
    arrival.edited_ms - leaving.edited_ms BETWEEN 0 AND 1000
    OR (SELECT count(*) FROM enrolments WHERE student_id = arrival.student_id AND status != 'moved') = 1
  )
);

-- A child in two classes is exported under the first that they joined. A tie went by the order of the rows, which a
-- merge does not keep.
UPDATE enrolments SET edited_ms = edited_ms + earlier_rows
FROM (
  SELECT rowid AS row_id, row_number() OVER (PARTITION BY student_id, status, edited_ms ORDER BY rowid) - 1 AS earlier_rows
  FROM enrolments WHERE edited_ms > 0
) WHERE enrolments.rowid = row_id AND earlier_rows > 0;

-- Her last word on a pair holds. With no `kept_id`, the lesser id stands for both.
ALTER TABLE matches ADD COLUMN kept_id TEXT;
ALTER TABLE matches ADD COLUMN is_undone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN edited_ms INTEGER NOT NULL DEFAULT 0;
-- Where the join put the kept record on a list or took it off: by class, its status before and the order of that edit.
ALTER TABLE matches ADD COLUMN lists_json TEXT NOT NULL DEFAULT '{}';

-- Records that were given the same answers by a file, and so are of one child, to join and to erase.
CREATE TABLE twins (
  one_id TEXT NOT NULL,
  other_id TEXT NOT NULL,
  PRIMARY KEY (one_id, other_id)
) STRICT, WITHOUT ROWID;

-- The ids of erased children's answers, by which a file that holds them is known again.
CREATE TABLE erased_answers (
  id TEXT PRIMARY KEY,
  is_imported INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE local_arrivals ADD COLUMN arrived_ms INTEGER NOT NULL DEFAULT 0;

-- What showing joined records as one has done to other tables, row by row, so that it can be taken back.
CREATE TABLE local_folds (
  number INTEGER PRIMARY KEY,
  table_name TEXT NOT NULL,
  student_id TEXT REFERENCES students ON DELETE CASCADE,
  before_json TEXT,
  after_json TEXT
) STRICT;
CREATE INDEX local_folds_by_student ON local_folds (student_id);

-- Earlier joins kept no such list. The answers tell whose each row was, and both records get the child's classes.
INSERT INTO local_folds (table_name, student_id, before_json, after_json)
SELECT DISTINCT table_name, record_id, json_object(key, value, 'student_id', record_id), json_object(key, value, 'student_id', owner_id)
FROM (
  WITH theirs AS (
    SELECT id, sitting_id, record_id, owner_id FROM record_owners JOIN answers ON student_id = record_id
    WHERE record_id != owner_id
  )
  SELECT 'sittings' AS table_name, 'id' AS key, sittings.id AS value, record_id, owner_id
  FROM theirs JOIN sittings ON sittings.id = sitting_id
  UNION ALL SELECT 'strikes', 'id', strikes.id, record_id, owner_id FROM theirs JOIN strikes ON row_id IN (theirs.id, sitting_id)
  UNION ALL SELECT 'lesson_answers', 'answer_id', answer_id, record_id, owner_id FROM theirs JOIN lesson_answers ON answer_id = id
  UNION ALL SELECT 'paper_markings', 'id', marking.id, record_id, owner_id
  FROM theirs JOIN paper_markings AS marking ON marking.id = sitting_id AND student_id = owner_id
  UNION ALL SELECT 'paper_sheets', 'id', sheet_id, record_id, owner_id
  FROM theirs JOIN paper_markings AS marking ON marking.id = sitting_id AND student_id = owner_id
);

INSERT INTO local_folds (table_name, student_id, before_json)
SELECT 'enrolments', record_id, json_object(
  'class_id', class_id, 'student_id', record_id, 'status', status, 'edited_ms', edited_ms,
  'field_orders_json', '{}', 'place', place, 'moved_in_ms', moved_in_ms
)
FROM record_owners JOIN enrolments ON student_id = owner_id WHERE record_id != owner_id;
