-- The teacher's PIN, in one row. With no hashes, she has removed the PIN or turned down the offer of one.
CREATE TABLE local_pin (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  pin_hash TEXT,
  recovery_hash TEXT,
  wrong_tries INTEGER NOT NULL,
  -- How long the PC had been switched on at the last wrong try. Unlike the clock, that cannot be set.
  wrong_at_uptime_ms INTEGER NOT NULL,
  CHECK ((pin_hash IS NULL) = (recovery_hash IS NULL))
) STRICT;
