-- Other names by which a class list may know a child, each as a hash.
CREATE TABLE other_names (
  student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('former', 'confirmed')),
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (student_id, kind, fingerprint)
) STRICT, WITHOUT ROWID;

-- The class that a list moved the child out of, so that undoing moves them back.
ALTER TABLE local_list_additions ADD COLUMN left_class_id TEXT REFERENCES classes ON DELETE SET NULL;
