import { isDeepStrictEqual } from 'node:util'
import { Problem, type ProblemCode } from '../../../../api/problem'
import { isLockedCopy, needsConsent, type Change, type MergedCopy, type MergeOutcome } from '../../../../api/backups'
import type { Report } from '../../progress'
import type { Store } from '../../database/store'
import { backUpBefore } from '../backups'
import { finishErasing } from '../erasing'
import { contentsOf, requirePinOf, withOtherCopy, type RequirePin } from '../other-copy'
import { findCopies, holdsMore, type CopiesOfOnePc } from './find-copies'
import { COPYING, Merge } from './merge'

/** Faults of one copy, for which it is left out while the others are merged. */
// prettier-ignore
const OF_ONE_COPY: ProblemCode[] = [
  'emptyCopy', 'truncatedCopy', 'damagedCopy', 'foreignData', 'newerData', 'cannotRead', 'wrongCopyPin', 'commandNeedsCopyPin',
]

/**
 * Merges a file, or all the copies in a folder, in one transaction and after one backup. Given what the teacher was
 * `shown`, it erases and joins nobody else. Whatever fails in clearing erased children away is tried again later.
 */
export async function mergeFile(
  store: Store,
  path: string,
  requirePin: RequirePin,
  report: Report,
  shown?: Change[],
): Promise<MergeOutcome> {
  const found = findCopies(store, path)
  const outcome = await store.longTransaction(async () => {
    let backupPath: string | null = null
    const { merge, copies } = await takeCopies(store, found, requirePin, report, async () => {
      if (store.get('SELECT 1 FROM classes')) backupPath = await backUpBefore(store, 'before-merge', report)
    })
    requireOneUsable(copies)
    const counts = merge.finish((share) => report(COPYING + (1 - COPYING) * (share ?? 0)))
    const wasShown = ({ kind, name, other }: Change) =>
      shown?.some((one) => isDeepStrictEqual([one.kind, one.name, one.other], [kind, name, other])) ?? true
    if (!counts.details.filter(needsConsent).every(wasShown)) throw new Problem('copyChanged')
    return { ...counts, copies, backupPath }
  })
  if (outcome.changes > 0) await finishErasing(store).catch(() => undefined)
  return outcome
}

/** Says what a merge would do, by doing it and taking it back. Copies that need a PIN are only listed. */
export function tryMerge(store: Store, path: string, requirePin: RequirePin, report: Report): Promise<MergeOutcome> {
  const found = findCopies(store, path)
  async function trial() {
    const { merge, copies } = await takeCopies(store, found, requirePin, (share) => report(share && share / COPYING))
    if (!copies.some(isLockedCopy)) requireOneUsable(copies)
    return { ...merge.finish(), copies, backupPath: null }
  }
  return store.longTransaction(trial, { isTrial: true })
}

/** If no copy can be used, it fails as the first one did. */
function requireOneUsable(copies: MergedCopy[]): void {
  const problem = copies[0]?.problem
  if (problem && copies.every((copy) => copy.problem)) throw new Problem(problem.code, problem.values)
}

async function takeCopies(
  store: Store,
  found: CopiesOfOnePc[],
  requirePin: RequirePin,
  report: Report,
  beforeFirst?: () => Promise<void>,
): Promise<{ merge: Merge; copies: MergedCopy[] }> {
  let merge: Merge | undefined
  const copies: MergedCopy[] = []
  for (const [index, ofOnePc] of found.entries()) {
    let hasOne = false
    for (const copy of ofOnePc) {
      if (hasOne && !holdsMore(store, copy)) continue
      try {
        await withOtherCopy(store, copy.path, report, async (other) => {
          requirePinOf(other, requirePin)
          if (!merge) await beforeFirst?.()
          merge ??= new Merge(store)
          const contents = contentsOf(other)
          merge.take(other, (share) => report((COPYING * (index + share)) / found.length))
          copies.push({ ...copy, contents, problem: null })
        })
        hasOne = true
      } catch (error) {
        if (!(error instanceof Problem && OF_ONE_COPY.includes(error.data.code))) throw error
        const leftOut = { ...copy, contents: null, problem: error.data }
        copies.push(leftOut)
        // Its earlier backups would only be locked too.
        if (isLockedCopy(leftOut)) break
      }
    }
  }
  return { merge: merge ?? new Merge(store), copies }
}
