import { announce, upkeep } from './backups/chores'
import { whenChecked } from './backups/data-check'
import { placeOf } from './backups/places'
import { salvage } from './salvage'
import type { Server } from './server'
import { hasWorkToSend, keepInStep, syncBeforeClosing } from './sync/syncing'

const LAUNCH_OVER_MS = 10_000
const UPKEEP_EVERY_MS = 15 * 60_000

/** What a server that stays open does unasked: it checks the data now, and syncs and backs up from time to time. */
export function startUpkeep(server: Server): void {
  void whenChecked(server)
  keepInStep(server)
  setTimeout(upkeep, LAUNCH_OVER_MS, server)
  setInterval(upkeep, UPKEEP_EVERY_MS, server)
}

export function notePageRestart(server: Server): void {
  announce(server, { code: 'pageRestarted', values: {} })
}

/** On a PC that is wiped tonight, the second folder is all that will be left of the last quarter of an hour. */
function hasClosingBackup({ store }: Server): boolean {
  return salvage(() => placeOf(store, 'second')) !== undefined
}

export function hasClosingWork(server: Server): boolean {
  return hasClosingBackup(server) || hasWorkToSend(server)
}

export async function windDown(server: Server): Promise<void> {
  server.close()
  await syncBeforeClosing(server)
  if (hasClosingBackup(server)) await upkeep(server)
}
