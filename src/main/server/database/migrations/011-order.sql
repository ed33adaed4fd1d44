-- The one clock that orders rows and edits: the latest order given out or merged, and the PC's time at that moment.
CREATE TABLE local_clock (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  latest_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL,
  -- The present spell, the PC's time at its latest row, and whether the dates have been reviewed since it began.
  spell_id TEXT,
  spell_ms INTEGER,
  is_reviewed INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO local_clock (id, latest_ms, wall_ms)
SELECT 1, coalesce(max(ms), 0), coalesce(max(ms), 0) FROM (
  SELECT max(edited_ms) AS ms FROM settings
  UNION ALL SELECT max(edited_ms) FROM classes
  UNION ALL SELECT max(edited_ms) FROM students
  UNION ALL SELECT max(edited_ms) FROM enrolments
  UNION ALL SELECT max(edited_ms) FROM comments
  UNION ALL SELECT max(edited_ms) FROM student_comforts
  UNION ALL SELECT max(edited_ms) FROM lessons
  UNION ALL SELECT max(edited_ms) FROM lesson_absences
  UNION ALL SELECT max(edited_ms) FROM lesson_turns
  UNION ALL SELECT max(edited_ms) FROM lesson_questions
  UNION ALL SELECT max(edited_ms) FROM lesson_boards
  UNION ALL SELECT max(edited_ms) FROM paper_sets
  UNION ALL SELECT max(edited_ms) FROM paper_sheets
  UNION ALL SELECT max(marked_ms) FROM paper_markings
  UNION ALL SELECT max(time_ms) FROM strikes
  UNION ALL SELECT max(time_ms) FROM dice_claims
  UNION ALL SELECT max(time_ms) FROM answers WHERE pc_id IN (SELECT id FROM pcs)
);

-- A stretch of work within one day, by one PC's clock, in which that clock never went back. Its rows bear its id, and
-- so are misdated, and put right, together. A row from format 9 has none, and belongs to the spell named after its day.
CREATE TABLE spells (
  id TEXT PRIMARY KEY,
  -- The spell that came before it in the same data, and the time at which that one ended.
  previous_id TEXT,
  previous_end_ms INTEGER,
  pc_id TEXT,
  day TEXT NOT NULL,
  start_ms INTEGER NOT NULL
) STRICT;

INSERT INTO spells
SELECT days.day, previous.day, previous.time_ms, NULL, days.day, days.start_ms
FROM (
  SELECT day, pc_id, sequence, min(time_ms) AS start_ms FROM answers WHERE activity != 'sample' GROUP BY day
) AS days
LEFT JOIN answers AS previous ON previous.day < days.day AND previous.id = (
  SELECT id FROM answers WHERE pc_id = days.pc_id AND sequence < days.sequence AND activity != 'paper'
  ORDER BY sequence DESC LIMIT 1
);

UPDATE local_clock SET (spell_id, spell_ms) = (
  SELECT day, time_ms FROM answers WHERE pc_id IN (SELECT id FROM pcs) AND activity != 'paper'
  ORDER BY sequence DESC LIMIT 1
);

-- The teacher's word on a spell's date: how many days to add, 0 if it is right, or null to take her word back.
-- The latest row about each spell holds.
CREATE TABLE redatings (
  id TEXT PRIMARY KEY,
  spell_id TEXT NOT NULL,
  shift_days INTEGER,
  correction_id TEXT NOT NULL,
  order_ms INTEGER NOT NULL
) STRICT;

-- The spells that are redated, or out of line. It follows from the two tables above, and from today's date.
CREATE TABLE local_spell_dates (
  spell_id TEXT PRIMARY KEY,
  shift_ms INTEGER NOT NULL,
  day TEXT NOT NULL,
  -- The figures read its rows as if they were given no earlier, and no later, than these.
  earliest_ms INTEGER,
  latest_ms INTEGER
) STRICT, WITHOUT ROWID;

-- `order_ms` is null in a row that was imported, or is from format 9. `origin_id` is the row that a correction copied.
ALTER TABLE answers ADD COLUMN order_ms INTEGER;
ALTER TABLE answers ADD COLUMN spell_id TEXT;
ALTER TABLE answers ADD COLUMN origin_id TEXT;
-- The piece of work that a correction moves as one. For a sheet, a board or a turn it starts with the id of the sheet,
-- question or turn and a slash, and is the same in every marking. Any other answer is a work by itself.
ALTER TABLE answers ADD COLUMN work_id TEXT;
ALTER TABLE dice_claims ADD COLUMN order_ms INTEGER;
ALTER TABLE dice_claims ADD COLUMN spell_id TEXT;
ALTER TABLE dice_claims ADD COLUMN origin_id TEXT;
ALTER TABLE sittings ADD COLUMN origin_id TEXT;
ALTER TABLE lessons ADD COLUMN spell_id TEXT;
ALTER TABLE lesson_boards ADD COLUMN spell_id TEXT;
ALTER TABLE paper_sets ADD COLUMN spell_id TEXT;
ALTER TABLE paper_markings ADD COLUMN spell_id TEXT;
CREATE INDEX answers_by_work ON answers (work_id) WHERE work_id IS NOT NULL;
CREATE INDEX dice_claims_by_origin ON dice_claims (origin_id) WHERE origin_id IS NOT NULL;
CREATE INDEX sittings_by_origin ON sittings (origin_id) WHERE origin_id IS NOT NULL;

ALTER TABLE help RENAME TO old_help;
CREATE TABLE help (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  fact TEXT NOT NULL,
  day TEXT NOT NULL,
  kind TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  spell_id TEXT NOT NULL,
  PRIMARY KEY (student_id, fact, day, kind, spell_id)
) STRICT, WITHOUT ROWID;
INSERT INTO help SELECT *, day FROM old_help;
DROP TABLE old_help;

-- A derived strike only carries out the rulings below, and is reversed when they call for that.
ALTER TABLE strikes ADD COLUMN is_derived INTEGER NOT NULL DEFAULT 0;
ALTER TABLE strikes ADD COLUMN order_ms INTEGER NOT NULL DEFAULT 0;
UPDATE strikes SET order_ms = time_ms;
DROP INDEX strikes_by_row;
CREATE INDEX strikes_by_row ON strikes (row_id, order_ms, id);

-- The teacher's word on whose a work is: the child who has `row_id`, or nobody. It names no child, so that erasing one
-- does not bring an older ruling back into force. With no correction, it takes a marking back.
CREATE TABLE rulings (
  id TEXT PRIMARY KEY,
  work_id TEXT NOT NULL,
  row_id TEXT,
  correction_id TEXT,
  order_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX rulings_by_work ON rulings (work_id);
CREATE INDEX rulings_by_correction ON rulings (correction_id);

-- In format 9 a copy is known by its stamp, and a marking by its sheet, board or turn.
DROP TRIGGER answers_are_never_changed;
DROP TRIGGER dice_claims_are_never_changed;

UPDATE answers SET origin_id = copies.origin_id, work_id = copies.origin_id FROM (
  SELECT id, first_value(id) OVER (PARTITION BY pc_id, sequence, time_ms, fact, outcome ORDER BY rowid) AS origin_id
  FROM answers WHERE id IN (SELECT row_id FROM strikes WHERE correction_id IS NOT NULL)
) AS copies WHERE copies.id = answers.id AND copies.origin_id != answers.id;

UPDATE dice_claims SET origin_id = copies.origin_id FROM (
  SELECT id, first_value(id) OVER (PARTITION BY pc_id, sequence, time_ms, game_id ORDER BY rowid) AS origin_id
  FROM dice_claims WHERE id IN (SELECT row_id FROM strikes WHERE correction_id IS NOT NULL)
) AS copies WHERE copies.id = dice_claims.id AND copies.origin_id != dice_claims.id;

UPDATE sittings SET origin_id = origin.sitting_id
FROM answers AS copy JOIN answers AS origin ON origin.id = copy.origin_id
WHERE copy.work_id IS NOT NULL AND copy.sitting_id = sittings.id AND origin.sitting_id != sittings.id;

UPDATE answers SET work_id = sheet_id || '/' || paper_markings.id
FROM paper_markings WHERE paper_markings.id = sitting_id;

UPDATE answers SET work_id = boards.question_id || '/' || coalesce(origin_id, answers.id) FROM (
  SELECT DISTINCT question_id, lesson_id, raised_ms FROM lesson_boards JOIN lesson_questions ON id = question_id
) AS boards JOIN lesson_answers USING (lesson_id)
WHERE answers.id = answer_id AND time_ms = raised_ms AND activity = 'showMe';

UPDATE answers SET work_id = lesson_turns.id || '/' || answer_id
FROM lesson_turns WHERE answer_id = coalesce(origin_id, answers.id) AND activity = 'round';

-- A correction's second strike of a row is its undoing.
INSERT INTO rulings
SELECT min(id), work_id, min(iif(is_struck, NULL, row_id)), correction_id,
       max(max(time_ms)) OVER (PARTITION BY correction_id, step)
FROM (
  SELECT strikes.*, coalesce(answers.work_id, dice_claims.origin_id, sittings.origin_id, row_id) AS work_id,
         row_number() OVER (PARTITION BY correction_id, row_id ORDER BY strikes.time_ms) AS step
  FROM strikes LEFT JOIN answers ON answers.id = row_id LEFT JOIN dice_claims ON dice_claims.id = row_id
  LEFT JOIN sittings ON sittings.id = row_id WHERE correction_id IS NOT NULL
) GROUP BY correction_id, step, work_id;

CREATE TRIGGER dice_claims_are_never_changed BEFORE UPDATE ON dice_claims
BEGIN SELECT RAISE(ABORT, 'the claim log is append-only'); END;

CREATE TRIGGER answers_are_never_changed
BEFORE UPDATE OF id, pc_id, sequence, student_id, game_id, sitting_id, activity, kind, a, b, shown, given, outcome,
                 assisted, in_set, first_key_ms, total_ms ON answers
BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;

-- An answers file does not hold a row's whole stamp. When a merge brings the row as its PC wrote it, that stamp holds.
CREATE TRIGGER answers_take_the_fuller_stamp BEFORE INSERT ON answers WHEN EXISTS (SELECT 1 FROM answers WHERE id = NEW.id)
BEGIN
  UPDATE answers SET (time_ms, day, order_ms, spell_id, origin_id, work_id)
    = (NEW.time_ms, NEW.day, NEW.order_ms, NEW.spell_id, NEW.origin_id, NEW.work_id)
  WHERE id = NEW.id
    AND (NEW.order_ms IS NOT NULL, coalesce(NEW.work_id, ''), coalesce(NEW.spell_id, NEW.day))
      > (order_ms IS NOT NULL, coalesce(work_id, ''), coalesce(spell_id, day));
END;

CREATE TRIGGER answers_keep_their_stamp BEFORE UPDATE ON answers
WHEN (NEW.order_ms IS NOT NULL, coalesce(NEW.work_id, ''), coalesce(NEW.spell_id, NEW.day))
  <= (OLD.order_ms IS NOT NULL, coalesce(OLD.work_id, ''), coalesce(OLD.spell_id, OLD.day))
BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;

DROP VIEW struck_rows;
CREATE VIEW struck_rows AS
SELECT row_id, student_id, correction_id, is_derived FROM strikes AS one
WHERE is_struck AND NOT EXISTS (
  SELECT 1 FROM strikes WHERE row_id = one.row_id AND (order_ms, id) > (one.order_ms, one.id)
);

-- These views give times and days as the teacher has put them right. The figures read rows by `place_ms`.
DROP VIEW all_answers;
CREATE VIEW all_answers AS
SELECT id, pc_id, sequence, owner_id AS student_id, time_ms + coalesce(shift_ms, 0) AS time_ms,
       coalesce(dates.day, answers.day) AS day, game_id, sitting_id, activity, kind, a, b, fact, shown, given, outcome,
       assisted, in_set, first_key_ms, total_ms, order_ms, coalesce(answers.spell_id, answers.day) AS spell_id,
       origin_id, work_id,
       coalesce(latest_ms, max(time_ms + shift_ms, earliest_ms), time_ms + shift_ms, time_ms) AS place_ms,
       time_ms AS clock_ms
FROM answers JOIN record_owners ON record_id = answers.student_id
LEFT JOIN local_spell_dates AS dates ON dates.spell_id = coalesce(answers.spell_id, answers.day);

DROP VIEW all_claims;
CREATE VIEW all_claims AS
SELECT id, pc_id, sequence, owner_id AS student_id, time_ms + coalesce(shift_ms, 0) AS time_ms,
       coalesce(dates.day, dice_claims.day) AS day, game_id, mode, multiply, target, roll_json, free_json, sum, dice_used,
       outcome, hinted, order_ms, coalesce(dice_claims.spell_id, dice_claims.day) AS spell_id, origin_id,
       coalesce(latest_ms, max(time_ms + shift_ms, earliest_ms), time_ms + shift_ms, time_ms) AS place_ms
FROM dice_claims JOIN record_owners ON record_id = dice_claims.student_id
LEFT JOIN local_spell_dates AS dates ON dates.spell_id = coalesce(dice_claims.spell_id, dice_claims.day);

DROP VIEW kept_sittings;
CREATE VIEW kept_sittings AS
SELECT id, student_id, activity, check_kind, question_count, time_ms + coalesce(shift_ms, 0) AS time_ms,
       coalesce(dates.day, sittings.day) AS day, steps, answer_count, is_finished, origin_id
FROM sittings LEFT JOIN local_spell_dates AS dates ON dates.spell_id = (
  SELECT coalesce(answers.spell_id, answers.day) FROM answers WHERE sitting_id = sittings.id LIMIT 1
)
WHERE NOT EXISTS (SELECT 1 FROM struck_rows WHERE row_id = sittings.id);

CREATE VIEW dated_help AS
SELECT student_id, fact, coalesce(dates.day, help.day) AS day, kind, time_ms + coalesce(shift_ms, 0) AS time_ms
FROM help LEFT JOIN local_spell_dates AS dates USING (spell_id);

CREATE VIEW dated_lessons AS
SELECT id, class_id, coalesce(dates.day, lessons.day) AS day, started_ms + coalesce(shift_ms, 0) AS started_ms, status,
       facts_json
FROM lessons LEFT JOIN local_spell_dates AS dates ON dates.spell_id = coalesce(lessons.spell_id, lessons.day);

CREATE VIEW dated_boards AS
SELECT question_id, student_id, raised_ms + coalesce(shift_ms, 0) AS raised_ms, was_helped, mark, answer_id,
       coalesce(lesson_boards.spell_id, lessons.day) AS spell_id
FROM lesson_boards JOIN lesson_questions ON lesson_questions.id = question_id JOIN lessons ON lessons.id = lesson_id
LEFT JOIN local_spell_dates AS dates ON dates.spell_id = coalesce(lesson_boards.spell_id, lessons.day);

CREATE VIEW dated_paper_sets AS
SELECT id, class_id, code, is_shared, made_ms + coalesce(shift_ms, 0) AS made_ms,
       coalesce(dates.day, made_day) AS made_day, lesson_id, is_put_away,
       coalesce(paper_sets.spell_id, made_day) AS spell_id, paper_sets.rowid AS row_number
FROM paper_sets LEFT JOIN local_spell_dates AS dates ON dates.spell_id = coalesce(paper_sets.spell_id, made_day);

-- Without a join, since SQLite would work a joined view out whole wherever it follows a LEFT JOIN.
CREATE VIEW dated_markings AS
SELECT id, sheet_id, student_id, marks_json, marked_ms, coalesce(spell_id, day) AS spell_id,
       coalesce((SELECT day FROM local_spell_dates WHERE spell_id = coalesce(one.spell_id, one.day)), day) AS day,
       given_ms + coalesce((SELECT shift_ms FROM local_spell_dates WHERE spell_id = coalesce(one.spell_id, one.day)), 0)
         AS given_ms
FROM paper_markings AS one;

-- The marking whose answers stand with the sheet's own child.
DROP VIEW standing_markings;
CREATE VIEW standing_markings AS
SELECT * FROM dated_markings AS one
WHERE EXISTS (SELECT 1 FROM kept_answers WHERE sitting_id = one.id AND +student_id = one.student_id);
