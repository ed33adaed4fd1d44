-- Everyone answers is Show me on the room's screens. Its answers name their question in `sitting_id`, and have no boards.
ALTER TABLE lesson_questions ADD COLUMN is_on_screens INTEGER NOT NULL DEFAULT 0;
