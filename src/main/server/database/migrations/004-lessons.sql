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

-- The register: a row for every child of the class, there or not.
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

-- Round the class: one row each time that a child is called. In a lap, every child is called once.
CREATE TABLE lesson_turns (
  id TEXT PRIMARY KEY,
  lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  number INTEGER NOT NULL,
  lap INTEGER NOT NULL,
  a INTEGER NOT NULL,
  b INTEGER NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('asked', 'answered', 'skipped', 'dropped')),
  answer_id TEXT,
  edited_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX lesson_turns_by_lesson ON lesson_turns (lesson_id, number);
CREATE INDEX lesson_turns_by_student ON lesson_turns (student_id);

-- Show me: one row for each question put to the whole class.
CREATE TABLE lesson_questions (
  id TEXT PRIMARY KEY,
  lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
  number INTEGER NOT NULL,
  a INTEGER NOT NULL,
  b INTEGER NOT NULL,
  phase TEXT NOT NULL CHECK (phase IN ('write', 'show', 'answer', 'skipped', 'dropped')),
  could_copy INTEGER NOT NULL DEFAULT 0,
  is_confirmed INTEGER NOT NULL DEFAULT 0,
  edited_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX lesson_questions_by_lesson ON lesson_questions (lesson_id, number);

-- A child's whiteboard. Marking may come later, so the row keeps how things stood when the boards went up.
CREATE TABLE lesson_boards (
  question_id TEXT NOT NULL REFERENCES lesson_questions ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  raised_ms INTEGER NOT NULL,
  was_helped INTEGER NOT NULL,
  mark TEXT NOT NULL CHECK (mark IN ('right', 'wrong', 'blank', 'away')),
  answer_id TEXT,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (question_id, student_id)
) STRICT;

-- What this PC has on the projector.
CREATE TABLE local_stages (
  lesson_id TEXT PRIMARY KEY REFERENCES lessons ON DELETE CASCADE,
  activity TEXT,
  slide INTEGER NOT NULL,
  game_id TEXT,
  is_blank INTEGER NOT NULL
) STRICT;
