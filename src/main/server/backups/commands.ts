import { resolve } from 'node:path'
import { Problem } from '../../../api/problem'
import type { Input, Output } from '../../../api/routes'
import { databasePathOf } from '../database/open'
import type { Store } from '../database/store'
import { readPin } from '../lock/pin'
import { matchesHash } from '../lock/secret'
import type { Report } from '../progress'
import { backUpAs } from './backups'
import { likelyMatchesOf } from './merge/likely-matches'
import { mergeFile } from './merge/merge-file'
import { contentsOf } from './other-copy'

export async function backUpByCommand(store: Store, path: string): Promise<Output<'command.backUp'>> {
  await backUpAs(store, resolve(path))
  const { classes, answers } = contentsOf(store)
  return { classes: classes.length, answers }
}

/** Goes ahead without the preview that the window gives. */
export async function mergeByCommand(
  store: Store,
  { path, pin }: Input<'command.merge'>,
  report: Report,
): Promise<Output<'command.merge'>> {
  const requirePin = (pinHash: string) => {
    if (pinHash === readPin(store)?.pinHash) return
    if (!pin || !matchesHash(pin, pinHash)) throw new Problem('commandNeedsCopyPin', { path })
  }
  const fullPath = resolve(path)
  const outcome = await mergeFile(store, fullPath, requirePin, report)
  return {
    ...outcome,
    isOneCopy: outcome.copies.every((copy) => [fullPath, databasePathOf(fullPath)].includes(copy.path)),
    hasLikelyMatches: likelyMatchesOf(store).length > 0,
  }
}
