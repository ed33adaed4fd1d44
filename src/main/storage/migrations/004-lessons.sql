-- A lesson belongs to one local day. Once that day is over it has ended, whatever its status says.
CREATE TABLE lessons (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  day TEXT NOT NULL,
  started_ms INTEGER NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('running', 'paused', 'ended')),
  facts_json TEXT NOT NULL,
  edited_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX lessons_by_class ON lessons (class_id, day);

CREATE TABLE lesson_absences (
  lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  is_absent INTEGER NOT NULL,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (lesson_id, student_id)
) STRICT;

-- Which rows of the answer log a lesson's summary reads.
CREATE TABLE lesson_answers (
  answer_id TEXT PRIMARY KEY,
  lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE
) STRICT;
CREATE INDEX lesson_answers_by_lesson ON lesson_answers (lesson_id);

-- What a team answered in a game. It goes to no child.
CREATE TABLE lesson_team_answers (
  id TEXT PRIMARY KEY,
  lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
  game_id TEXT NOT NULL,
  seat INTEGER NOT NULL,
  time_ms INTEGER NOT NULL,
  kind TEXT NOT NULL,
  a INTEGER NOT NULL,
  b INTEGER NOT NULL,
  shown INTEGER,
  given TEXT,
  outcome TEXT NOT NULL
) STRICT;
CREATE INDEX lesson_team_answers_by_lesson ON lesson_team_answers (lesson_id);
