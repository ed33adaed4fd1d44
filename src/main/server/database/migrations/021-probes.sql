-- A probe on screen is a sitting, and its score is counted from its answers. This holds its set and its minutes.
ALTER TABLE sittings ADD COLUMN probe_json TEXT;

-- Of a probe on paper only the score is kept. Null takes it back.
CREATE TABLE paper_probes (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  day TEXT NOT NULL,
  probe_json TEXT NOT NULL,
  right_count INTEGER,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (student_id, day)
) STRICT;

CREATE TABLE goals (
  student_id TEXT PRIMARY KEY REFERENCES students ON DELETE CASCADE,
  set_json TEXT NOT NULL,
  minutes INTEGER NOT NULL,
  target INTEGER NOT NULL,
  by_day TEXT NOT NULL,
  from_day TEXT,
  is_ended INTEGER NOT NULL,
  edited_ms INTEGER NOT NULL,
  field_orders_json TEXT NOT NULL DEFAULT '{}'
) STRICT;

-- A trail now holds how long each right answer took.
UPDATE fact_summaries SET is_stale = 1;
