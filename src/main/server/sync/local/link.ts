import { isDeepStrictEqual } from 'node:util'
import { Problem } from '../../../../api/problem'
import { MIGRATIONS } from '../../database/migrations'
import type { Store } from '../../database/store'

/** The format of the rows that this Tablebrook reads and writes. */
export const FORMAT = MIGRATIONS.length

/** The row of `local_sync`, where each field is explained. */
export interface Link {
  schoolId: string
  format: number
  readBatch: number
  sentBatch: number
  knownToken: string | null
  ownToken: string | null
  wasRestored: number
}

export function readLink(store: Store): Link | undefined {
  return store.get<Link>(
    `SELECT school_id AS schoolId, format, read_batch AS readBatch, sent_batch AS sentBatch, known_token AS knownToken,
            own_token AS ownToken, was_restored AS wasRestored FROM local_sync`,
  )
}

export function writeLink(store: Store, link: Link): void {
  store.run(
    'REPLACE INTO local_sync VALUES (1, :schoolId, :format, :readBatch, :sentBatch, :knownToken, :ownToken, :wasRestored, 1)',
    { ...link },
  )
}

export function newLink(schoolId: string): Link {
  return { schoolId, format: FORMAT, readBatch: 0, sentBatch: 0, knownToken: null, ownToken: null, wasRestored: 0 }
}

/** While an exchange waited for the server, a restore or a command may have changed how things stand. */
export function requireLink(store: Store, link: Link | undefined): void {
  if (!isDeepStrictEqual(readLink(store), link)) throw new Problem('syncOvertaken')
}

/** A backup carries on from its own place with the server. One from before the PC was connected starts from nothing. */
export function carryLinkOver(store: Store | null, backup: Store): void {
  const ours = store && readLink(store)
  const link = readLink(backup) ?? (ours && { ...newLink(ours.schoolId), format: 0 })
  if (link) writeLink(backup, { ...link, wasRestored: 1 })
}
