-- One game's answers can be found without reading a whole class's.
CREATE INDEX answers_by_game ON answers (game_id) WHERE game_id IS NOT NULL;

-- A summary now comes with what spares a reading of the log. With a rowid, a row four times as long fits in one page.
ALTER TABLE fact_summaries RENAME TO earlier_summaries;
CREATE TABLE fact_summaries (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  fact TEXT NOT NULL,
  is_stale INTEGER NOT NULL DEFAULT 0,
  -- The place in the log of its latest answer.
  last_place_ms INTEGER NOT NULL DEFAULT 0,
  -- No answer's time, as written or as redated, is further than this from the start of its day in UTC.
  spread_ms INTEGER NOT NULL DEFAULT 0,
  -- The day and the outcome of each counted answer, in order.
  trail TEXT NOT NULL DEFAULT '',
  summary_json TEXT NOT NULL,
  PRIMARY KEY (student_id, fact)
) STRICT;
INSERT INTO fact_summaries (student_id, fact, is_stale, summary_json)
SELECT student_id, fact, 1, summary_json FROM earlier_summaries;
DROP TABLE earlier_summaries;
