import firstSchema from './001-first-schema.sql?raw'

/**
 * Migration N brings the database to `user_version` N. A released one is never edited: add another.
 * Times are milliseconds since 1970, and `edited_ms` decides which of two copies of a row is newer.
 */
export const MIGRATIONS: readonly string[] = [firstSchema]
