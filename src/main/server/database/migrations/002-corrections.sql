-- Strikes an answer, a claim or a sitting out, or puts it back. The latest row about each one holds.
CREATE TABLE strikes (
  id TEXT PRIMARY KEY,
  row_id TEXT NOT NULL,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  is_struck INTEGER NOT NULL,
  -- The teacher's correction that it is part of, if it can be undone as one.
  correction_id TEXT,
  time_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX strikes_by_row ON strikes (row_id, time_ms, id);
CREATE INDEX strikes_by_student ON strikes (student_id);

CREATE VIEW struck_rows AS
SELECT row_id, student_id FROM strikes AS one
WHERE is_struck AND NOT EXISTS (
  SELECT 1 FROM strikes WHERE row_id = one.row_id AND (time_ms, id) > (one.time_ms, one.id)
);

-- Every figure reads these three, never the tables under them.
CREATE VIEW kept_answers AS SELECT * FROM answers WHERE NOT EXISTS (SELECT 1 FROM struck_rows WHERE row_id = answers.id);
CREATE VIEW kept_claims AS SELECT * FROM dice_claims WHERE NOT EXISTS (SELECT 1 FROM struck_rows WHERE row_id = dice_claims.id);
CREATE VIEW kept_sittings AS SELECT * FROM sittings WHERE NOT EXISTS (SELECT 1 FROM struck_rows WHERE row_id = sittings.id);
