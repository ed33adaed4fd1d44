-- Summaries now keep help and time-outs apart. Only the program can work one out, so each is marked here, and is
-- rebuilt from the log before it is next read.
ALTER TABLE fact_summaries ADD COLUMN is_stale INTEGER NOT NULL DEFAULT 0;
UPDATE fact_summaries SET is_stale = 1;
