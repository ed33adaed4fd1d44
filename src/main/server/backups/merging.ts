import type { WebContents } from 'electron'
import { Problem } from '../../../api/problem'
import type { MergeOutcome, MergePreview, MergeSource } from '../../../api/backups'
import { inBackground } from '../background'
import type { Offer } from './tasks'
import { placeOf } from './places'
import { readPin } from '../lock/pin'
import type { Store } from '../database/store'
import { chooseCopy, chooseFolder, likelyStick } from './choosing'
import { chore } from './chores'
import { countPinTry, offerTo } from './copies'

/** The merge that she was last shown. Only that one can go ahead, so the page names no file. */
let previewed: Offer | null = null

async function offerFrom(store: Store, source: MergeSource, page: WebContents): Promise<Offer | null> {
  if (source.from === 'lookedAt') return offerTo('merge')
  const choose = source.from === 'file' ? chooseCopy : chooseFolder
  const path =
    'title' in source
      ? await choose(page, source.title, likelyStick() ?? placeOf(store, 'stick'))
      : placeOf(store, 'second')
  const ownPinHash = readPin(store)?.pinHash
  return path ? { path, openedPinHashes: ownPinHash ? [ownPinHash] : [] } : null
}

async function preview(store: Store, chosen: Offer, pin: string, page: WebContents): Promise<MergePreview> {
  const { outcome, offer } = await chore(page, 'look', (job) =>
    inBackground(store, 'previewMerge', { ...chosen, pin }, job),
  )
  if (pin && offer.openedPinHashes.length === chosen.openedPinHashes.length) throw new Problem('wrongCopyPin')
  previewed = offer
  return { ...outcome, path: offer.path }
}

function requirePreviewed(): Offer {
  if (!previewed) throw new Problem('badRequest', { detail: 'no merge has been previewed' })
  return previewed
}

/** Null if she chose nothing. */
export async function previewMerge(store: Store, source: MergeSource, page: WebContents): Promise<MergePreview | null> {
  const offer = await offerFrom(store, source, page)
  return offer && preview(store, offer, '', page)
}

export async function unlockCopies(store: Store, { pin }: { pin: string }, page: WebContents): Promise<MergePreview> {
  const offer = requirePreviewed()
  if (!pin) throw new Problem('wrongCopyPin')
  const wasRight = countPinTry()
  const opened = await preview(store, offer, pin, page)
  wasRight()
  return opened
}

export async function confirmMerge(store: Store, _input: undefined, page: WebContents): Promise<MergeOutcome> {
  const offer = requirePreviewed()
  const outcome = await chore(page, 'merge', (job) => inBackground(store, 'mergeFile', offer, job))
  previewed = null
  return outcome
}
