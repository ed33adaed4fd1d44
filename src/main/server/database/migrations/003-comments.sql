-- The teacher's own words for a child's report. A comment that was cleared is kept as '', so a merge cannot bring it back.
CREATE TABLE comments (
  student_id TEXT PRIMARY KEY REFERENCES students ON DELETE CASCADE,
  text TEXT NOT NULL,
  edited_ms INTEGER NOT NULL
) STRICT;
