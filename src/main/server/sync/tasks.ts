import type { Task } from '../background/task'
import { backUpBefore } from '../backups/backups'
import { contentsOf } from '../backups/other-copy'
import type { ClockReading } from '../database/clock'
import type { Store } from '../database/store'
import type { Report } from '../progress'
import { FORMAT, readLink, requireLink, writeLink, type Link } from './local/link'
import { mergeOlderRows } from './local/older-rows'
import { confirmBatch, fillOutbox, outboxSize, unconfirmedTokens } from './local/outbox'
import { packBatch } from './local/pack'
import { readShown } from './local/shown'
import { Delivery } from './local/take'
import type { Parcel } from './parcel'

/** A step of an exchange, which takes the data from one standing with the server to the next, or else does nothing. */
interface Step {
  link: Link | undefined
  next: Link
}

function stepped<Result>(store: Store, { link, next }: Step, work: () => Result): Result {
  return store.transaction(() => {
    requireLink(store, link)
    writeLink(store, next)
    return work()
  })
}

/** All that an exchange does to this PC's data. None of it waits for the server. */
export const syncTasks = {
  readStanding: (store: Store) => ({
    link: readLink(store),
    pcId: store.pcId(),
    waiting: outboxSize(store),
    unconfirmed: unconfirmedTokens(store),
  }),
  readShown,
  readContents: contentsOf,
  packBatch,

  async backUpBeforeSync(store: Store, _input: undefined, report: Report) {
    if (store.get('SELECT 1 FROM classes')) await backUpBefore(store, 'before-merge', report)
  },
  startOver: (store: Store, step: Step) => stepped(store, step, () => fillOutbox(store)),
  takeParcel(
    store: Store,
    { parcel, format, clock, ...step }: Step & { parcel: Parcel; format: number; clock: ClockReading | undefined },
    report: Report,
  ) {
    return stepped(store, step, () =>
      format < FORMAT ? mergeOlderRows(store, parcel, format, report) : new Delivery(store, parcel).take(clock, report),
    )
  },
  confirmBatch: (store: Store, { token, ...step }: Step & { token: string }) =>
    stepped(store, step, () => confirmBatch(store, token)),
} satisfies Record<string, Task>

export type SyncTasks = typeof syncTasks
