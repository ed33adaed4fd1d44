-- The one clock that orders rows and edits: the latest order given out or merged, and the PC's time at that moment.
CREATE TABLE local_clock (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  latest_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL
) STRICT;

INSERT INTO local_clock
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
