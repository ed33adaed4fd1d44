import { randomBytes } from 'node:crypto'
import { Problem } from '../../../api/problem'
import type { LockStatus, Proof } from '../../../api/routes/lock'
import { NO_WRONG_TRIES, waitMsAfter, type WrongTries } from '../../../core/pin/pin'
import { plainRecoveryCode, RECOVERY_CODE_LENGTH, recoveryCodeFrom } from '../../../core/pin/recovery-code'
import { asProblem } from '../problems'
import { salvage } from '../salvage'
import { readPin, writePin, type PinRow } from './pin'
import type { Store } from '../database/store'
import { hashSecret, matchesHash } from './secret'
import type { SparePin } from './spare-pin'
import { pcUptimeMs, withAnotherTry } from './tries'

const NO_PIN: PinRow = { pinHash: null, recoveryHash: null, ...NO_WRONG_TRIES }

const willNotOpen = (error: unknown) => !['busy', 'unexpected'].includes(asProblem(error).data.code)

/** Whether the teacher's side is open to a caller, and every way of opening it or changing the PIN. It starts locked. */
export class DeskLock {
  private readonly uptimeMs: () => number
  /** The hash of the PIN that was given, so that other data, with another PIN, is still locked. */
  private openedHash: string | null = null
  private unsavedTries: WrongTries | null = null
  /** With a spare, the PIN holds even while the data will not open. */
  private readonly spare: SparePin | null

  constructor(uptimeMs = pcUptimeMs, spare: SparePin | null = null) {
    this.uptimeMs = uptimeMs
    this.spare = spare
  }

  isLocked(store: Store): boolean {
    const { pinHash } = this.pinOf(store) ?? NO_PIN
    return pinHash !== null && pinHash !== this.openedHash
  }

  status(store: Store): LockStatus {
    const row = this.pinOf(store)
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
    const row = this.pinOf(store)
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
    const keptHash = this.pinOf(store)?.recoveryHash
    const { code, recoveryHash } = keptHash ? { code: null, recoveryHash: keptHash } : newRecoveryCode()
    const pinHash = hashSecret(pin)
    this.save(store, { pinHash, recoveryHash, ...NO_WRONG_TRIES })
    this.openedHash = pinHash
    return code
  }

  replaceRecoveryCode(store: Store, proof: Proof): string {
    this.unlock(store, proof)
    const row = this.pinOf(store)
    if (!row?.pinHash) throw new Problem('noPin')
    const { code, recoveryHash } = newRecoveryCode()
    this.save(store, { ...row, recoveryHash })
    return code
  }

  /** Removes the PIN, or turns down the offer of one. */
  goWithoutPin(store: Store, proof: Proof | null): void {
    this.unlock(store, proof)
    writePin(store, NO_PIN)
    this.spare?.follow(NO_PIN)
    this.openedHash = null
  }

  /** For work that replaces the data. What takes its place gets the same PIN, unless it has one that is somebody else's. */
  async keepingPin(store: Store, replace: () => Promise<void>): Promise<void> {
    const before = this.pinOf(store)
    await replace()
    const after = readPin(store)
    if (before?.pinHash && (!after?.pinHash || after.recoveryHash === before.recoveryHash)) {
      this.save(store, { ...before, ...NO_WRONG_TRIES })
    }
  }

  private pinOf(store: Store): PinRow | undefined {
    try {
      return readPin(store)
    } catch (error) {
      if (!this.spare || !willNotOpen(error)) throw error
      return this.spare.find(store)
    }
  }

  private save(store: Store, row: PinRow): void {
    if (this.spare && !salvage(() => readPin(store) ?? NO_PIN)) return this.spare.write(row)
    writePin(store, row)
    this.spare?.follow(row)
  }

  /** On a full or read-only disk the teacher must still get in to rescue her data, so the count is kept in memory. */
  private keepTries(store: Store, row: PinRow, tries: WrongTries): void {
    try {
      this.save(store, { ...row, ...tries })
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
