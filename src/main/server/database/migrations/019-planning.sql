-- A week that was cleared is kept with no tables, so a merge cannot bring them back.
CREATE TABLE class_weeks (
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  monday TEXT NOT NULL,
  tables_json TEXT NOT NULL,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (class_id, monday)
) STRICT;

-- How many adults can each take a group.
CREATE TABLE class_adults (
  class_id TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
  adults INTEGER NOT NULL,
  edited_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE saved_groups (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  is_removed INTEGER NOT NULL,
  edited_ms INTEGER NOT NULL,
  field_orders_json TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE group_members (
  group_id TEXT NOT NULL REFERENCES saved_groups ON DELETE CASCADE,
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  is_member INTEGER NOT NULL,
  edited_ms INTEGER NOT NULL,
  PRIMARY KEY (group_id, student_id)
) STRICT;
CREATE INDEX group_members_by_student ON group_members (student_id);

-- The whole table or counting stick that Teach is showing in place of its facts.
ALTER TABLE local_stages ADD COLUMN table_json TEXT;
