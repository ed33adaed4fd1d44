-- Where each child's latest sitting stands, with the questions to come. What it showed of the child is in the log.
CREATE TABLE local_open_sittings (
  id TEXT PRIMARY KEY,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  position_json TEXT NOT NULL
) STRICT;
CREATE INDEX local_open_sittings_by_student ON local_open_sittings (student_id);
