CREATE SCHEMA IF NOT EXISTS tablebrook;

CREATE TABLE tablebrook.migrations (number integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now());

-- One row. A PC holds its lock while it sends, so batches commit in the order of their numbers. A sequence's would not.
CREATE TABLE tablebrook.school (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  -- The `user_version` of the PCs' data, and the PC that brought the rows to it.
  format integer NOT NULL,
  format_pc text NOT NULL,
  last_batch integer NOT NULL DEFAULT 0,
  erasing_batch integer NOT NULL DEFAULT 0,
  -- The last batch that bears on the two `shown_` tables, and the one that they were written after.
  shown_due integer NOT NULL DEFAULT 0,
  shown_done integer NOT NULL DEFAULT 0
);

CREATE TABLE tablebrook.batches (
  number integer PRIMARY KEY,
  -- After a dump is restored the numbers are given out again, but no token is.
  token text NOT NULL,
  row_count integer NOT NULL,
  -- The sender's clock.
  order_ms double precision NOT NULL,
  wall_ms double precision NOT NULL
);

-- The rows of all the PCs' tables, each in its latest form, as JSON.
CREATE TABLE tablebrook.rows (
  table_name text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL,
  batch integer NOT NULL,
  student_ids text[] NOT NULL,
  body text NOT NULL,
  PRIMARY KEY (table_name, key)
);
CREATE INDEX rows_by_batch ON tablebrook.rows (batch);

CREATE TABLE tablebrook.pcs (
  id text PRIMARY KEY,
  name text NOT NULL,
  -- That of its last batch.
  token text,
  first_heard_at timestamptz NOT NULL DEFAULT now(),
  heard_at timestamptz NOT NULL DEFAULT now()
);

-- Whose each record is, and which dates were put right, as the last PC that was up to date showed them.
CREATE TABLE tablebrook.shown_children (
  record_id text PRIMARY KEY,
  student_id text NOT NULL,
  class text NOT NULL,
  given text NOT NULL,
  family text NOT NULL,
  avatar text NOT NULL
);
CREATE TABLE tablebrook.shown_dates (spell_id text PRIMARY KEY, shift_ms bigint NOT NULL, day text NOT NULL);

CREATE VIEW tablebrook.answers AS
WITH last_strikes AS (
  SELECT DISTINCT ON (row_id) row_id, is_struck
  FROM tablebrook.rows, json_to_record(body::json) AS strike (id text, row_id text, is_struck integer, order_ms bigint)
  WHERE table_name = 'strikes' ORDER BY row_id, order_ms DESC, id COLLATE "C" DESC
)
SELECT child.class, child.given, child.family,
       to_timestamp((one.time_ms + coalesce(dates.shift_ms, 0)) / 1000.0) AS time,
       one.activity, one.kind, one.a || 'x' || one.b AS fact, one.shown,
       coalesce(one.given, CASE one.outcome WHEN 'dont-know' THEN '?' ELSE '' END) AS answer,
       (one.outcome = 'right')::integer AS correct, one.first_key_ms, one.total_ms, one.id, child.student_id,
       one.assisted, one.outcome, coalesce(dates.day, one.day)::date AS day, one.game_id, one.sitting_id, one.in_set,
       one.pc_id AS pc, one.sequence, child.avatar
FROM tablebrook.rows
CROSS JOIN json_to_record(body::json) AS one (
  id text, pc_id text, sequence bigint, student_id text, time_ms bigint, day text, game_id text, sitting_id text,
  activity text, kind text, a integer, b integer, shown bigint, given text, outcome text, assisted integer,
  in_set integer, first_key_ms bigint, total_ms bigint, spell_id text
)
JOIN tablebrook.shown_children AS child ON child.record_id = one.student_id
LEFT JOIN tablebrook.shown_dates AS dates ON dates.spell_id = coalesce(one.spell_id, one.day)
WHERE table_name = 'answers' AND NOT EXISTS (SELECT FROM last_strikes WHERE row_id = one.id AND is_struck = 1);

COMMENT ON VIEW tablebrook.answers IS 'The rows of export-answers. Every other table belongs to Tablebrook, and may change.';
