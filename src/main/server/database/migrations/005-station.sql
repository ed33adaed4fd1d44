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

-- Each time that the station called a child. The queue follows from these.
CREATE TABLE station_calls (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  time_ms INTEGER NOT NULL,
  day TEXT NOT NULL,
  outcome TEXT NOT NULL
) STRICT;
CREATE INDEX station_calls_by_class ON station_calls (class_id, time_ms);
CREATE INDEX station_calls_by_student ON station_calls (student_id);

CREATE TABLE student_comforts (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  name TEXT NOT NULL,
  is_on INTEGER NOT NULL,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (student_id, name)
) STRICT;

CREATE TABLE local_comforts (
  name TEXT PRIMARY KEY,
  is_on INTEGER NOT NULL
) STRICT;
