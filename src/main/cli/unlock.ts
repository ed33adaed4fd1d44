import { Problem } from '../../api/problem'
import { deskLock } from '../server/lock/desk-lock'
import type { Store } from '../server/database/store'

/** The PIN comes from the environment, since any user of the PC can read a command's arguments. */
export function unlockForCommand(store: Store): Store {
  // Data that will not open fails here, with its cause.
  deskLock.refreshSpare(store)
  if (!deskLock.isLocked(store)) return store
  const pin = process.env.TABLEBROOK_PIN?.trim()
  if (!pin) throw new Problem('commandNeedsPin')
  deskLock.unlock(store, { pin })
  return store
}
