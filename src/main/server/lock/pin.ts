import type { WrongTries } from '../../../core/pin/pin'
import type { Store } from '../database/store'

export interface PinRow extends WrongTries {
  pinHash: string | null
  recoveryHash: string | null
}

/** Undefined until the teacher has set a PIN or turned one down. */
export function readPin(store: Store): PinRow | undefined {
  return store.get<PinRow>(
    `SELECT pin_hash AS pinHash, recovery_hash AS recoveryHash, wrong_tries AS wrongTries,
       wrong_at_uptime_ms AS wrongAtUptimeMs
     FROM local_pin`,
  )
}

export function writePin(store: Store, row: PinRow): void {
  store.transaction(() =>
    store.run('REPLACE INTO local_pin VALUES (1, @pinHash, @recoveryHash, @wrongTries, @wrongAtUptimeMs)', { ...row }),
  )
}
