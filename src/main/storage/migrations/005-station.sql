-- A team's sums in Target Dice, for a lesson's summary. None is about a child.
CREATE TABLE team_claims (
  id TEXT PRIMARY KEY,
  lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
  time_ms INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  target INTEGER NOT NULL,
  sum TEXT,
  outcome TEXT NOT NULL
) STRICT;
CREATE INDEX team_claims_by_lesson ON team_claims (lesson_id);
