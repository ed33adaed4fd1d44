-- What each import of a class list did on this PC, so that it can be undone.
CREATE TABLE local_list_additions (
  import_id TEXT NOT NULL,
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  is_new_class INTEGER NOT NULL,
  is_new_student INTEGER NOT NULL,
  time_ms INTEGER NOT NULL,
  PRIMARY KEY (import_id, class_id, student_id)
) STRICT;
CREATE INDEX local_list_additions_by_class ON local_list_additions (class_id);
CREATE INDEX local_list_additions_by_student ON local_list_additions (student_id);
