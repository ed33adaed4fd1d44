import Database from 'better-sqlite3'
import { join } from 'node:path'
import { Problem } from '../../../api/problem'
import { asProblem } from '../problems'
import { salvage } from '../salvage'
import { countAgain } from '../figures/count-again'
import { partPathOf, removeWithJournal } from '../database/backup-files'
import { copyOver, dataVersionOf, requireSound, requireWhole } from '../database/checked-copy'
import { copyRows } from '../database/copy-rows'
import { makeFolder } from '../database/disk'
import { Store } from '../database/store'
import { keepDamaged } from './restore'

/** The tables that follow from the answers. */
const DERIVED = ['fact_summaries', 'predictor_school', 'predictor_students']

/**
 * Rebuilds data whose damage is all in its indexes, summaries or predictor, and keeps the damaged file among the
 * backups. Any other damage is thrown as `damagedData`, and nothing is changed.
 */
export async function mendData(store: Store): Promise<void> {
  store.close()
  const mended = new Store(partPathOf(join(store.dataDir, 'mending')), store.now, { isScratch: true })
  const damaged = new Database(store.path, { fileMustExist: true })
  try {
    const dataVersion = dataVersionOf(damaged)
    // Where a table and its index are each sound but disagree, there is no telling which is right.
    if (salvage(() => (requireSound(damaged), true))) return requireWhole(damaged)
    if (!damaged.pragma('user_version', { simple: true })) throw new Problem('damagedData')

    removeWithJournal(mended.dataDir)
    makeFolder(mended.dataDir)
    copyRows(damaged, mended.path, DERIVED)
    requireWhole(mended.db)
    const studentIds = mended.all<{ id: string }>('SELECT id FROM students').map(({ id }) => id)
    mended.transaction(() => countAgain(mended, studentIds, () => undefined))
    mended.close()

    keepDamaged(store)
    await copyOver(damaged, dataVersion, mended.path)
  } catch (error) {
    throw asProblem(error).data.code === 'busy' ? error : new Problem('damagedData', {}, { cause: error })
  } finally {
    damaged.close()
    mended.close()
    salvage(() => removeWithJournal(mended.dataDir))
  }
}
