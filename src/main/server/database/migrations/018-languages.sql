-- `purpose` is 'screen' or 'home'. A child with no language follows the desk.
CREATE TABLE student_languages (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  purpose TEXT NOT NULL,
  language TEXT,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (student_id, purpose)
) STRICT;
