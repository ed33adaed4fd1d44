import type { MergeCounts } from '../../../api/safekeeping'
import type { Report } from '../../background/task'
import type { Store } from '../../storage/store'
import { backUpBefore } from '../backups'
import { finishErasing } from '../erasing'
import { requirePinOf, withOtherCopy, type RequirePin } from '../other-copy'
import { mergeStores } from './merge'

/** Merges a file in, after a backup. Whatever fails in clearing erased children away is tried again later. */
export async function mergeFile(
  store: Store,
  path: string,
  requirePin: RequirePin,
  report: Report,
): Promise<MergeCounts> {
  const counts = await withOtherCopy(store, path, report, async (other) => {
    requirePinOf(other, requirePin)
    if (store.get('SELECT 1 FROM classes')) await backUpBefore(store, 'before-merge', report)
    return mergeStores(store, other, report)
  })
  if (counts.erased > 0) await finishErasing(store).catch(() => undefined)
  return counts
}
