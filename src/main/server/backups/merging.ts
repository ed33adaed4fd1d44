import { Problem } from '../../../api/problem'
import type { MergeOutcome, MergePreview, MergeSource } from '../../../api/backups'
import { inBackground } from '../background'
import type { Offer } from './tasks'
import { placeOf } from './places'
import { readPin } from '../lock/pin'
import type { Store } from '../database/store'
import type { Caller } from '../caller'
import type { Context } from '../handler'
import { chooseCopy, chooseFolder, likelyStick } from './choosing'
import { chore } from './chores'
import { countPinTry, offerTo } from './copies'

/** The merge that she was last shown. Only that one can go ahead, so the page names no file. */
const previewed = new WeakMap<Caller, Offer>()

async function offerFrom(store: Store, source: MergeSource, context: Context): Promise<Offer | null> {
  if (source.from === 'lookedAt') return offerTo(context, 'merge')
  const choose = source.from === 'file' ? chooseCopy : chooseFolder
  const path =
    'title' in source
      ? await choose(context, source.title, likelyStick() ?? placeOf(store, 'stick'))
      : placeOf(store, 'second')
  const ownPinHash = readPin(store)?.pinHash
  return path ? { path, openedPinHashes: ownPinHash ? [ownPinHash] : [] } : null
}

async function preview(chosen: Offer, pin: string, context: Context): Promise<MergePreview> {
  const { outcome, offer } = await chore(context, 'look', (job) =>
    inBackground(context.server, 'previewMerge', { ...chosen, pin }, job),
  )
  if (pin && offer.openedPinHashes.length === chosen.openedPinHashes.length) throw new Problem('wrongCopyPin')
  previewed.set(context.caller, offer)
  return { ...outcome, path: offer.path }
}

function requirePreviewed({ caller }: Context): Offer {
  const offer = previewed.get(caller)
  if (!offer) throw new Problem('badRequest', { detail: 'no merge has been previewed' })
  return offer
}

/** Null if she chose nothing. */
export async function previewMerge(store: Store, source: MergeSource, context: Context): Promise<MergePreview | null> {
  const offer = await offerFrom(store, source, context)
  return offer && preview(offer, '', context)
}

export async function unlockCopies(_store: Store, { pin }: { pin: string }, context: Context): Promise<MergePreview> {
  const offer = requirePreviewed(context)
  if (!pin) throw new Problem('wrongCopyPin')
  const wasRight = countPinTry(context.server)
  const opened = await preview(offer, pin, context)
  wasRight()
  return opened
}

export async function confirmMerge(_store: Store, _input: undefined, context: Context): Promise<MergeOutcome> {
  const offer = requirePreviewed(context)
  const outcome = await chore(context, 'merge', (job) => inBackground(context.server, 'mergeFile', offer, job))
  previewed.delete(context.caller)
  return outcome
}
