import { existsSync, rmSync } from 'node:fs'
import { Problem } from '../../../api/problem'
import type { Contents } from '../../../api/backups'
import type { Report } from '../progress'
import { asProblem } from '../problems'
import { backupsFolderOf, backupsIn, journalOf, nextBackupPath, removeWithJournal } from '../database/backup-files'
import { copyOver, dataVersionOf, putInPlace, requireSound, requireWhole, withFile } from '../database/checked-copy'
import { readPin, writePin } from '../lock/pin'
import { erasuresOf, noteErasures } from '../school/erasure'
import { erasedIdsOf, noteErased } from '../school/students'
import type { Store } from '../database/store'
import { carryLinkOver } from '../sync/local/link'
import { backUpBefore } from './backups'
import { finishErasing } from './erasing'
import { applyJoinsAndErasures } from './merge/joins'
import { contentsOf, copyWithJournal, requirePinOf, withOtherCopy, type RequirePin } from './other-copy'
import { makeBackupsFolder } from './places'
import { salvage } from '../salvage'

export interface Inside extends Contents {
  answersLacking: number | null
  pinHash: string | null
}

/** Whether there is nothing here that could be backed up. Any other failure is thrown. */
function isBeyondUse(store: Store): boolean {
  try {
    requireWhole(store.db)
    return false
  } catch (error) {
    if (['damagedData', 'dataGone', 'foreignData'].includes(asProblem(error).data.code)) return true
    throw error
  }
}

/** The backups know who was erased too, which matters when the data itself cannot be read. */
function leaveOutErased(store: Store, other: Store): void {
  const inBackups = backupsIn(backupsFolderOf(store.dataDir)).flatMap(
    ({ path }) =>
      salvage(() => withFile(path, (db) => db.prepare('SELECT id FROM erased_students').pluck().all())) ?? [],
  )
  other.transaction(() => {
    // A row that was zeroed reads as null.
    const ids = [...(salvage(() => erasedIdsOf(store)) ?? []), ...inBackups].filter((id) => typeof id === 'string')
    noteErased(other, ids)
    const answers = salvage(() => erasuresOf(store).answers.filter(([id]) => typeof id === 'string')) ?? []
    noteErasures(other, { studentIds: [], answers })
    applyJoinsAndErasures(other)
  })
}

export function lookInside(store: Store, path: string, report: Report): Promise<Inside> {
  return withOtherCopy(store, path, report, (other) => {
    leaveOutErased(store, other)
    const answersLacking = salvage(() => {
      // Damaged data could give a count that is too low.
      requireSound(store.db)
      let count = 0
      for (const { id } of store.each<{ id: string }>(`SELECT id FROM kept_answers WHERE activity != 'sample'`)) {
        if (!other.get('SELECT 1 FROM answers WHERE id = ?', id)) count += 1
      }
      return count
    })
    return { ...contentsOf(other), answersLacking: answersLacking ?? null, pinHash: readPin(other)?.pinHash ?? null }
  })
}

/** The path of the latest backup that is whole. */
export function lastGoodBackup(store: Store): string {
  const isWhole = (path: string) => salvage(() => withFile(path, (db) => (requireWhole(db), true)))
  const good = backupsIn(backupsFolderOf(store.dataDir)).find(
    ({ path, reason }) => reason !== 'damaged' && isWhole(path),
  )
  if (!good) throw new Problem('noGoodBackup')
  return good.path
}

/** Replaces the data with a backup, in one step, and keeps what it replaces. */
export async function restore(store: Store, path: string, requirePin: RequirePin, report: Report): Promise<void> {
  await withOtherCopy(store, path, report, async (other) => {
    const isLost = isBeyondUse(store)
    leaveOutErased(store, other)
    carryOver(isLost ? null : store, other, requirePin)
    other.db.exec('VACUUM')
    other.close()
    if (isLost) {
      report(null)
      keepDamaged(store)
      rmSync(journalOf(store.path), { force: true })
      return putInPlace(other.path, store.path)
    }

    const dataVersion = dataVersionOf(store.db)
    if (store.get('SELECT 1 FROM classes')) await backUpBefore(store, 'before-restore', report)
    await copyOver(store.db, dataVersion, other.path, report)
  })
  store.close()
  // The backup may know of erasures that the replaced data did not. Whatever fails here is tried again later.
  await finishErasing(store).catch(() => undefined)
}

/** This PC's PIN and its places for backups stay as they are. Where it has none that can be trusted, the backup's stand. */
function carryOver(store: Store | null, other: Store, requirePin: RequirePin): void {
  const pin = store && readPin(store)
  const places = store?.all<Record<string, string | number>>('SELECT * FROM local_backup_places') ?? []
  other.transaction(() => {
    if (pin) {
      requirePinOf(other, requirePin)
      writePin(other, pin)
    }
    if (places.length > 0) other.run('DELETE FROM local_backup_places')
    for (const place of places) other.run('INSERT INTO local_backup_places VALUES (:role, :path, :is_used)', place)
    other.run(`DELETE FROM settings WHERE name IN ('openGameId', 'openStation')`)
    other.run('DELETE FROM local_fresh_erasures')
    carryLinkOver(store, other)
  })
}

/** Puts a copy of the unusable file among the backups, for someone who may be able to read it. */
export function keepDamaged(store: Store): void {
  store.close()
  if (!existsSync(store.path)) return
  copyWithJournal(store.path, nextBackupPath(makeBackupsFolder(store), 'damaged', store.now()))
}

/** Clears the way for an empty database, when there is no good backup. */
export function setDamagedAside(store: Store): void {
  if (!isBeyondUse(store)) throw new Problem('badRequest', { detail: 'the data is not damaged' })
  keepDamaged(store)
  removeWithJournal(store.path)
}
