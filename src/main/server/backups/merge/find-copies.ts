import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { Problem } from '../../../../api/problem'
import type { MergedCopy } from '../../../../api/backups'
import { compareNames } from '../../../../core/roster/names'
import { salvage } from '../../salvage'
import { backupsIn, namesIn } from '../../database/backup-files'
import { withFile } from '../../database/checked-copy'
import { databasePathOf } from '../../database/open'
import type { Store } from '../../database/store'
import { DATA_FOLDER } from '../data-folder'
import { OUR_FOLDER } from '../places'

export type FoundCopy = Pick<MergedCopy, 'path' | 'whose' | 'timeMs'>

/** One PC's copies, the latest first. */
export type CopiesOfOnePc = FoundCopy[]

/** Enough for a stick with a folder for each PC, each holding a data folder. */
const DEEPEST = 3

/** Windows leaves a Thumbs.db in folders. */
const COPY_NAME = /^(?!thumbs\.db$).*\.db$/i

const statOf = (path: string) => salvage(() => statSync(path))

/** Opening a file that SQLite has locked, and closing it, would release the lock. */
const isOwnData = (store: Store, path: string) =>
  existsSync(store.path) && salvage(() => realpathSync(path)) === realpathSync(store.path)

/** The copy that a file is, or those that a folder holds. */
export function findCopies(store: Store, path: string): CopiesOfOnePc[] {
  const found = statOf(path)?.isDirectory() ? copiesIn(path, path, 0) : [[copyAt(path, dirname(path))]]
  if (found.length === 0) throw new Problem('noCopiesInFolder', { path })
  return found
    .map((copies) => copies.filter((copy) => !isOwnData(store, copy.path)))
    .sort(([one], [other]) => compareNames(one?.whose ?? '', other?.whose ?? ''))
}

function copiesIn(folder: string, top: string, depth: number): CopiesOfOnePc[] {
  const inside = (parent: string) =>
    (salvage(() => namesIn(parent)) ?? []).flatMap((name) => (name.startsWith('.') ? [] : [join(parent, name)]))
  const deeper = (paths: string[]) =>
    paths.flatMap((path) => (depth < DEEPEST && statOf(path)?.isDirectory() ? copiesIn(path, top, depth + 1) : []))

  // A data folder's own backups are older than its data. Other PCs may keep their copies inside it.
  if (existsSync(databasePathOf(folder))) {
    const isLoose = (path: string) => depth === 0 && path.endsWith('.db') && path !== databasePathOf(folder)
    const loose = existsSync(join(folder, 'backups')) ? [] : inside(folder).filter(isLoose)
    return [
      ...[databasePathOf(folder), ...loose].map((path) => [copyAt(path, top)]),
      ...deeper(inside(join(folder, 'PCs'))),
    ]
  }
  if (basename(dirname(folder)) === OUR_FOLDER) {
    const backups = backupsIn(folder).filter(({ reason }) => reason !== 'damaged')
    return backups.length > 0 ? [backups.map(({ path }) => copyAt(path, top))] : []
  }
  const files = inside(folder).filter((path) => COPY_NAME.test(basename(path)) && statOf(path)?.isFile())
  return [...files.map((path) => [copyAt(path, top)]), ...deeper(inside(folder))]
}

function copyAt(path: string, top: string): FoundCopy {
  const folder = dirname(path)
  // A backup's name outlasts copying, which the file's own time may not.
  const timeMs = salvage(() => backupsIn(folder))?.find((backup) => backup.path === path)?.timeMs
  const steps = relative(top, path === databasePathOf(folder) ? folder : path).split(/[/\\]/)
  const whose =
    basename(dirname(folder)) === OUR_FOLDER
      ? basename(folder)
      : steps.filter((step) => step !== DATA_FOLDER && step !== 'PCs').join('/') || basename(folder)
  return { path, whose, timeMs: timeMs ?? statOf(path)?.mtimeMs ?? 0 }
}

/** An earlier backup has work of its own if its PC was wiped or restored afterwards. Its last answer tells. */
export function holdsMore(store: Store, { path }: FoundCopy): boolean {
  const lastAnswer = `SELECT id, student_id FROM answers WHERE activity != 'sample' ORDER BY rowid DESC LIMIT 1`
  const last = salvage(() =>
    withFile(path, (db) => db.prepare<[], { id: string; student_id: string }>(lastAnswer).get()),
  )
  const isKnown = 'SELECT 1 FROM answers WHERE id = :id UNION ALL SELECT 1 FROM erased_students WHERE id = :student_id'
  return last !== undefined && store.get(isKnown, last) === undefined
}
