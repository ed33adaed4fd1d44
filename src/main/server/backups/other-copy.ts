import { chmodSync, copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import type { Contents } from '../../../api/backups'
import type { Report } from '../progress'
import { asProblem, fileProblem } from '../problems'
import { hasUnfinishedWrite, partPathOf, removeWithJournal } from '../database/backup-files'
import { copyPages, requireWhole } from '../database/checked-copy'
import { listClasses } from '../school/classes'
import { readPin } from '../lock/pin'
import { databasePathOf } from '../database/open'
import { makeFolder } from '../database/disk'
import { requireUsable } from '../database/header'
import { MIGRATIONS } from '../database/migrations'
import { tablesOf, type Table } from '../database/schema'
import { Store } from '../database/store'
import { studentsOf } from '../school/students'

/**
 * Opens a backup, or another PC's data file or folder, as a scratch copy that is checked and upgraded. The copy is made
 * in the data folder, so that no child's name is left elsewhere, and the file itself is never changed.
 */
export async function withOtherCopy<Result>(
  store: Store,
  chosenPath: string,
  report: Report,
  use: (other: Store) => Result | Promise<Result>,
): Promise<Result> {
  const path = existsSync(databasePathOf(chosenPath)) ? databasePathOf(chosenPath) : chosenPath
  const hasJournal = hasUnfinishedWrite(path)
  requireUsable(path, hasJournal)
  const other = new Store(partPathOf(join(store.dataDir, 'scratch')), store.now, { isScratch: true })
  try {
    try {
      removeWithJournal(other.dataDir)
      makeFolder(other.dataDir)
      if (hasJournal) copyWithJournal(path, other.path)
      else await copyPages(path, other.path, () => report(null))
      requireWhole(other.db)
      if (!hasOurTables(other) || other.all('PRAGMA foreign_key_check').length > 0) throw new Problem('damagedData')
    } catch (error) {
      throw aboutTheCopy(error, path, store.dataDir)
    }
    return await use(other)
  } finally {
    other.close()
    removeWithJournal(other.dataDir)
  }
}

function hasOurTables(other: Store): boolean {
  const blank = new Database(':memory:').exec(MIGRATIONS.join('\n'))
  const ours = tablesOf(blank)
  blank.close()
  const shapeOf = (tables: Table[]) => String(tables.map(({ name, columns }) => `${name}(${columns})`).sort())
  return shapeOf(tablesOf(other.db)) === shapeOf(ours)
}

/** Its PC was switched off in the middle of a write. Opening the two together undoes that write, in the copy alone. */
export function copyWithJournal(from: string, to: string): void {
  for (const ending of hasUnfinishedWrite(from) ? ['', '-journal'] : ['']) {
    copyFileSync(from + ending, to + ending)
    chmodSync(to + ending, 0o600)
  }
}

function aboutTheCopy(error: unknown, path: string, dataDir: string): Problem {
  if (error instanceof Error && 'syscall' in error) return fileProblem('cannotWrite', dataDir, error)
  const problem = asProblem(error)
  // An upgrade fails with an error of no known kind if the tables are not what their version says.
  const isDamaged = ['damagedData', 'unexpected'].includes(problem.data.code)
  return isDamaged ? new Problem('damagedCopy', { path }, { cause: error }) : problem
}

/** Is given the hash of a copy's PIN, and throws unless that PIN has been given or is not needed. */
export type RequirePin = (pinHash: string) => void

export function requirePinOf(other: Store, requirePin: RequirePin): void {
  const pinHash = readPin(other)?.pinHash
  if (pinHash) requirePin(pinHash)
}

export function contentsOf(store: Store): Contents {
  const tally = (where: string, ...values: string[]) =>
    store.get<{ answers: number; lastDay: string | null }>(
      `SELECT count(*) AS answers, max(day) AS lastDay FROM kept_answers WHERE student_id IN
       (SELECT student_id FROM enrolments JOIN classes ON class_id = classes.id WHERE ${where})`,
      ...values,
    ) ?? { answers: 0, lastDay: null }
  const classes = listClasses(store)
    .filter(({ isSample }) => !isSample)
    .map(({ id, name }) => ({
      id,
      name,
      students: studentsOf(store, id).length,
      answers: tally(`class_id = ? AND status = 'listed'`, id).answers,
    }))
  return { classes, ...tally('NOT is_sample') }
}
