-- Worksheets that were made together.
CREATE TABLE paper_sets (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  -- Codes are not UNIQUE, since two PCs may hit on the same one and must still merge.
  code TEXT NOT NULL,
  is_shared INTEGER NOT NULL,
  made_ms INTEGER NOT NULL,
  made_day TEXT NOT NULL,
  lesson_id TEXT REFERENCES lessons ON DELETE SET NULL,
  is_put_away INTEGER NOT NULL DEFAULT 0,
  edited_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX paper_sets_by_class ON paper_sets (class_id);
CREATE INDEX paper_sets_by_code ON paper_sets (code);

CREATE TABLE paper_sheets (
  id TEXT PRIMARY KEY,
  set_id TEXT NOT NULL REFERENCES paper_sets ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  code TEXT NOT NULL,
  questions_json TEXT NOT NULL,
  -- Those of its facts that were in the child's set when it was made.
  in_set_json TEXT NOT NULL,
  is_skipped INTEGER NOT NULL DEFAULT 0,
  edited_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX paper_sheets_by_set ON paper_sheets (set_id);
CREATE INDEX paper_sheets_by_student ON paper_sheets (student_id);
CREATE INDEX paper_sheets_by_code ON paper_sheets (code);

-- One row each time that a sheet is marked. Its answers bear its id as their sitting_id.
CREATE TABLE paper_markings (
  id TEXT PRIMARY KEY,
  sheet_id TEXT NOT NULL REFERENCES paper_sheets ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  -- Null takes the marks back.
  marks_json TEXT,
  -- When the child did the sheet.
  day TEXT NOT NULL,
  given_ms INTEGER NOT NULL,
  marked_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX paper_markings_by_sheet ON paper_markings (sheet_id, marked_ms, id);
CREATE INDEX paper_markings_by_student ON paper_markings (student_id);

CREATE VIEW replaced_markings AS
SELECT * FROM paper_markings AS one
WHERE EXISTS (SELECT 1 FROM paper_markings WHERE sheet_id = one.sheet_id AND (marked_ms, id) > (one.marked_ms, one.id));

-- Each sheet's latest marking, unless its answers were struck out.
CREATE VIEW standing_markings AS
SELECT * FROM paper_markings AS one
WHERE NOT EXISTS (SELECT 1 FROM replaced_markings WHERE id = one.id)
  AND EXISTS (SELECT 1 FROM kept_answers WHERE sitting_id = one.id AND +student_id = one.student_id);

-- A sheet is passed over if the teacher skipped it, or if its child was absent from its lesson.
CREATE VIEW sheet_states AS
SELECT *,
  EXISTS (SELECT 1 FROM standing_markings WHERE sheet_id = one.id) AS is_marked,
  is_skipped OR EXISTS (
    SELECT 1 FROM paper_sets JOIN lesson_absences USING (lesson_id)
    WHERE paper_sets.id = one.set_id AND student_id = one.student_id AND is_absent
  ) AS is_passed_over
FROM paper_sheets AS one;

CREATE TABLE local_paper_drafts (
  sheet_id TEXT PRIMARY KEY REFERENCES paper_sheets ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  marks_json TEXT NOT NULL
) STRICT;
