-- How far this data has come with the school's server, if it has one. A backup holds it, and so carries on from its own place.
CREATE TABLE local_sync (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  school_id TEXT NOT NULL,
  -- The `user_version` for which the triggers that fill the outbox were made.
  format INTEGER NOT NULL,
  -- All batches up to this one have been taken in.
  read_batch INTEGER NOT NULL DEFAULT 0,
  sent_batch INTEGER NOT NULL DEFAULT 0,
  -- The token of the later of those two. A server that lacks it has gone back in time.
  known_token TEXT,
  -- The token of the last batch under this PC's id. Another shows that a copy of this data has synced.
  own_token TEXT,
  was_restored INTEGER NOT NULL DEFAULT 0,
  -- Off only within the transaction that takes the server's rows in.
  is_noting INTEGER NOT NULL DEFAULT 1
) STRICT;

-- The keys of the rows that the server has yet to get. A row with no table marks the end of a batch, with its token.
CREATE TABLE local_outbox (
  number INTEGER PRIMARY KEY,
  table_name TEXT,
  key_json TEXT NOT NULL
) STRICT;
