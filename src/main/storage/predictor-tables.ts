/** The predictor's state, one piece a row. All of it can be rebuilt from the log. */
export const PREDICTOR_TABLES = `
  -- The piece is a fact, or '' for the school as a whole.
  CREATE TABLE predictor_school (
    piece TEXT PRIMARY KEY,
    state_json TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- The piece is a fact, or '' for the child as a whole.
  CREATE TABLE predictor_students (
    student_id TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    piece TEXT NOT NULL,
    state_json TEXT NOT NULL,
    PRIMARY KEY (student_id, piece)
  ) STRICT, WITHOUT ROWID;
`
