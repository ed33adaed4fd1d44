export const SECTOR = 512

/** A file's bytes as a failing disk would give them. */
export const zeroed = (bytes, sector) => Buffer.from(bytes).fill(0, sector * SECTOR, (sector + 1) * SECTOR)

/** Where the first rows of a small table or index lie, since SQLite fills a page from its end. */
export function lastSectorOf(db, name) {
  return (db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(name) * 4096) / SECTOR - 1
}
