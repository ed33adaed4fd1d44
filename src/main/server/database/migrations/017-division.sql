-- A division is a fact of its own, named as in `7d8`, so it has its own summary, help and piece of the predictor.
-- A column cannot be dropped while a view reads it, so the old one is first put aside.
DROP INDEX answers_by_fact;
ALTER TABLE answers RENAME COLUMN fact TO old_fact;
ALTER TABLE answers ADD COLUMN fact TEXT GENERATED ALWAYS AS (min(a, b) || iif(kind = 'divide', 'd', 'x') || max(a, b));
CREATE INDEX answers_by_fact ON answers (student_id, fact, time_ms);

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

ALTER TABLE answers DROP COLUMN old_fact;

-- The product is divided by `a`.
ALTER TABLE lesson_turns ADD COLUMN is_division INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lesson_questions ADD COLUMN is_division INTEGER NOT NULL DEFAULT 0;
