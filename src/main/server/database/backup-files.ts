import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { BACKUP_REASONS, type BackupReason, type DatedBackup } from '../../../core/backups/thinning'
import { localDay } from '../local-day'
import { codeOf } from '../problems'

export interface BackupFile extends DatedBackup {
  path: string
  /** By the clock of the time, which may have been wrong. */
  timeMs: number
}

/** As in `0042 2026-03-31 14.05 daily.db`. */
const NAME = /^(\d+) (\d{4}-\d\d-\d\d) (\d\d)\.(\d\d) ([a-z-]+)\.db$/
const PART_NAME = /\.tablebrook-(\d+)\.part(-journal)?$/

export const backupsFolderOf = (dataDir: string) => join(dataDir, 'backups')

/** Nothing if the folder is not there. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return []
    throw error
  }
}

/** The latest first. Files of other names are not ours, and are never touched. */
export function backupsIn(folder: string): BackupFile[] {
  return namesIn(folder)
    .flatMap((name) => {
      const [, number, day = '', hour, minute, label] = NAME.exec(name) ?? []
      const reason = BACKUP_REASONS.find((one) => one === label)
      const timeMs = Date.parse(`${day}T${hour}:${minute}`)
      return reason && timeMs ? [{ path: join(folder, name), number: Number(number), day, timeMs, reason }] : []
    })
    .sort((one, other) => other.number - one.number)
}

export function nextBackupPath(folder: string, reason: BackupReason, timeMs: number): string {
  const number = String((backupsIn(folder)[0]?.number ?? 0) + 1).padStart(4, '0')
  const clock = new Date(timeMs).toTimeString().slice(0, 5).replace(':', '.')
  return join(folder, `${number} ${localDay(timeMs)} ${clock} ${reason}.db`)
}

/** The name under which this process works on a file or folder, until it is whole. */
export const partPathOf = (path: string) => `${path}.tablebrook-${process.pid}.part`

export const journalOf = (path: string) => `${path}-journal`

/** Whether a write is under way, or was cut off. Between writes the journal is there, but empty. */
export const hasUnfinishedWrite = (path: string) => Boolean(statSync(journalOf(path), { throwIfNoEntry: false })?.size)

export function removeWithJournal(path: string): void {
  for (const one of [path, journalOf(path)]) rmSync(one, { recursive: true, force: true, maxRetries: 5 })
}

/** Removes what processes that were killed left half done. */
export function removeLeftovers(folder: string): void {
  for (const name of namesIn(folder)) {
    const pid = Number(PART_NAME.exec(name)?.[1])
    if (pid && !isAnotherProcess(pid)) removeWithJournal(join(folder, name))
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}
