import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Problem } from '../../../api/problem'
import type { OtherPc, Place } from '../../../api/sync'
import { writeInPlace } from '../database/checked-copy'
import { makeFolder } from '../database/disk'
import { fileProblem } from '../problems'
import { salvage } from '../salvage'

/** The system's way of keeping a secret for this user on this PC. */
export interface Vault {
  seal: (text: string) => Buffer
  open: (sealed: Buffer) => string
}

/** Both files lie beside the data and not in it, so that no backup or export can hold them. */
const addressPathOf = (home: string) => join(home, 'server.json')
const lastSyncPathOf = (home: string) => join(home, 'last-sync.json')

const readJson = <Value>(path: string) => salvage((): Value => JSON.parse(readFileSync(path, 'utf8')))

interface SavedAddress {
  place: Place
  /** The whole address, with its password. */
  sealed: string
}

export const savedPlace = (home: string) => readJson<SavedAddress>(addressPathOf(home))?.place

export function savedAddress(home: string, vault: Vault): string | undefined {
  const saved = readJson<SavedAddress>(addressPathOf(home))
  try {
    return saved && vault.open(Buffer.from(saved.sealed, 'base64'))
  } catch {
    throw new Problem('addressLost')
  }
}

export async function saveAddress(home: string, vault: Vault, place: Place, address: string): Promise<void> {
  const sealed = salvage(() => vault.seal(address).toString('base64'))
  if (!sealed) throw new Problem('cannotKeepPassword')
  try {
    makeFolder(home)
    const text = JSON.stringify({ place, sealed } satisfies SavedAddress)
    await writeInPlace(addressPathOf(home), (partPath) => writeFileSync(partPath, text, { mode: 0o600 }))
  } catch (error) {
    throw fileProblem('cannotWrite', addressPathOf(home), error)
  }
}

export interface LastSync {
  timeMs: number
  pcs: OtherPc[]
}

export const lastSyncIn = (home: string) => readJson<LastSync>(lastSyncPathOf(home))

/** A sync with nothing new leaves the data file alone, which would otherwise always be due for a backup. */
export function noteSync(home: string, last: LastSync): void {
  salvage(() => writeFileSync(lastSyncPathOf(home), JSON.stringify(last)))
}

export function forgetServer(home: string): void {
  for (const path of [addressPathOf(home), lastSyncPathOf(home)]) rmSync(path, { force: true })
}
