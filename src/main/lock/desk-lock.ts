import { randomBytes } from 'node:crypto'
import { Problem } from '../../api/problem'
import type { LockStatus, Proof } from '../../api/routes/lock'
import { NO_WRONG_TRIES, waitMsAfter, type WrongTries } from '../../core/pin/pin'
import { plainRecoveryCode, RECOVERY_CODE_LENGTH, recoveryCodeFrom } from '../../core/pin/recovery-code'
import { readPin, writePin, type PinRow } from '../storage/school/pin'
import type { Store } from '../storage/store'
import { hashSecret, matchesHash } from './secret'
import { pcUptimeMs, withAnotherTry } from './tries'

const NO_PIN: PinRow = { pinHash: null, recoveryHash: null, ...NO_WRONG_TRIES }

/** Whether the teacher's side is open, and every way of opening it or changing the PIN. It starts locked. */
export class DeskLock {
  private readonly uptimeMs: () => number
  /** The hash of the PIN that was given, so that other data, with another PIN, is still locked. */
  private openedHash: string | null = null
  private unsavedTries: WrongTries | null = null

  constructor(uptimeMs = pcUptimeMs) {
    this.uptimeMs = uptimeMs
  }

  isLocked(store: Store): boolean {
    const { pinHash } = readPin(store) ?? NO_PIN
    return pinHash !== null && pinHash !== this.openedHash
  }

  status(store: Store): LockStatus {
    const row = readPin(store)
    return {
      hasPin: Boolean(row?.pinHash),
      isLocked: this.isLocked(store),
      shouldOffer: row === undefined,
      waitMs: row ? waitMsAfter(this.unsavedTries ?? row, this.uptimeMs()) : 0,
    }
  }

  /** True if a PIN had opened it. This reads nothing, since it is done at every move of a game. */
  lock(): boolean {
    const wasOpen = this.openedHash !== null
    this.openedHash = null
    return wasOpen
  }

  /** Throws if there is a PIN and the proof does not fit it. */
  unlock(store: Store, proof: Proof | null): void {
    const row = readPin(store)
    if (!row?.pinHash || !row.recoveryHash) return
    if (!proof) throw new Problem('locked')
    if ('recoveryCode' in proof) {
      if (!matchesHash(plainRecoveryCode(proof.recoveryCode), row.recoveryHash)) throw new Problem('wrongRecoveryCode')
    } else {
      // Counted before it is checked, so that killing the app does not wipe a wrong try.
      this.keepTries(store, row, withAnotherTry(this.unsavedTries ?? row, this.uptimeMs()))
      if (!matchesHash(proof.pin, row.pinHash)) throw new Problem('wrongPin')
    }
    this.keepTries(store, row, NO_WRONG_TRIES)
    this.openedHash = row.pinHash
  }

  /** A first PIN comes with a recovery code. A change keeps the code, so the printed sheet stays good. */
  setPin(store: Store, proof: Proof | null, pin: string): string | null {
    this.unlock(store, proof)
    const keptHash = readPin(store)?.recoveryHash
    const { code, recoveryHash } = keptHash ? { code: null, recoveryHash: keptHash } : newRecoveryCode()
    const pinHash = hashSecret(pin)
    writePin(store, { pinHash, recoveryHash, ...NO_WRONG_TRIES })
    this.openedHash = pinHash
    return code
  }

  replaceRecoveryCode(store: Store, proof: Proof): string {
    this.unlock(store, proof)
    const row = readPin(store)
    if (!row?.pinHash) throw new Problem('noPin')
    const { code, recoveryHash } = newRecoveryCode()
    writePin(store, { ...row, recoveryHash })
    return code
  }

  /** Removes the PIN, or turns down the offer of one. */
  goWithoutPin(store: Store, proof: Proof | null): void {
    this.unlock(store, proof)
    writePin(store, NO_PIN)
    this.openedHash = null
  }

  /** On a full or read-only disk the teacher must still get in to rescue her data, so the count is kept in memory. */
  private keepTries(store: Store, row: PinRow, tries: WrongTries): void {
    try {
      writePin(store, { ...row, ...tries })
      this.unsavedTries = null
    } catch {
      this.unsavedTries = tries
    }
  }
}

function newRecoveryCode() {
  const code = recoveryCodeFrom(randomBytes(RECOVERY_CODE_LENGTH))
  return { code, recoveryHash: hashSecret(plainRecoveryCode(code)) }
}

/** The one lock of this process, for its windows and its command line. */
export const deskLock = new DeskLock()
