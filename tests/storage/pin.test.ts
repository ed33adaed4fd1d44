import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isPin, waitMsAfter } from '../../src/core/pin/pin'
import { plainRecoveryCode, recoveryCodeFrom } from '../../src/core/pin/recovery-code'
import { DeskLock } from '../../src/main/server/lock/desk-lock'
import { readPin, writePin } from '../../src/main/server/lock/pin'
import { DAY_MS, openSchool } from '../support/school'

const PIN = '83920174'

/** A school with a PIN, and a way to start the app again on the same PC. */
function lockedSchool() {
  const school = openSchool()
  const pc = { uptimeMs: 3_600_000 }
  const restart = () => new DeskLock(() => pc.uptimeMs)
  const code = restart().setPin(school.store, null, PIN)
  return { ...school, pc, restart, code, lock: restart() }
}

function guessWrongly(lock, store, times) {
  for (let tried = 0; tried < times; tried++) expect(() => lock.unlock(store, { pin: '0000' })).toThrow(/not the/)
}

test.each([
  ['0000', true],
  ['123456789012', true],
  ['123', false],
  ['1234567890123', false],
  ['12a4', false],
  ['1234\n', false],
  ['', false],
])('%j as a PIN: %s', (text, expected) => expect(isPin(text)).toBe(expected))

test('the wait starts at the fifth wrong try, and doubles up to five minutes', () => {
  const seconds = [4, 5, 6, 7, 8, 9, 10, 5000].map(
    (wrongTries) => waitMsAfter({ wrongTries, wrongAtUptimeMs: 9 }, 9) / 1000,
  )
  expect(seconds).toEqual([0, 30, 60, 120, 240, 300, 300, 300])
})

test('restarting the PC never makes the wait shorter than the time that has really passed allows', async () => {
  const ms = fc.nat(600_000)
  await fc.assert(
    fc.property(fc.nat(12), ms, ms, (wrongTries, wrongAtUptimeMs, sinceRestartMs) => {
      const tries = { wrongTries, wrongAtUptimeMs }
      const wholeMs = waitMsAfter(tries, wrongAtUptimeMs)
      expect(waitMsAfter(tries, sinceRestartMs)).toBeGreaterThanOrEqual(wholeMs - sinceRestartMs)
      expect(waitMsAfter(tries, sinceRestartMs)).toBeLessThanOrEqual(wholeMs)
    }),
    { seed: 1 },
  )
})

test('a recovery code reads the same however it is copied', async () => {
  await fc.assert(
    fc.property(fc.uint8Array({ minLength: 16, maxLength: 16 }), (bytes) => {
      const code = recoveryCodeFrom(bytes)
      const copied = ` ${code.toLowerCase().replaceAll('-', ' – ').replaceAll('0', 'o').replaceAll('1', 'l')}`
      expect(code).toMatch(/^\w{4}(-\w{4}){3}$/)
      expect(plainRecoveryCode(copied)).toBe(code.replaceAll('-', ''))
    }),
    { seed: 1 },
  )
})

test('with no PIN nothing is locked, and the offer is made until it is turned down', () => {
  const { store } = openSchool()
  const lock = new DeskLock()
  expect(lock.status(store)).toEqual({ hasPin: false, isLocked: false, shouldOffer: true, waitMs: 0 })
  lock.goWithoutPin(store, null)
  expect(lock.status(store)).toEqual({ hasPin: false, isLocked: false, shouldOffer: false, waitMs: 0 })
})

test('the app starts locked, opens to the PIN alone, and stores neither PIN nor code', () => {
  const { store, lock, code, folder } = lockedSchool()
  guessWrongly(lock, store, 1)
  expect(lock.isLocked(store)).toBe(true)
  lock.unlock(store, { pin: PIN })
  expect(lock.isLocked(store)).toBe(false)
  expect(lock.isLocked(lockedSchool().store)).toBe(true)
  expect([lock.lock(), lock.lock(), lock.isLocked(store)]).toEqual([true, false, true])

  const bytes = readFileSync(folder.file('tablebrook.db'), 'latin1')
  for (const secret of [PIN, code, plainRecoveryCode(code)]) expect(bytes).not.toContain(secret)
  expect(readPin(store).pinHash).toMatch(/^scrypt:32768:/)
})

test('the wait outlasts a restart and a changed clock, and holds back even the right PIN', () => {
  const { store, lock, clock, pc, restart } = lockedSchool()
  guessWrongly(lock, store, 5)
  clock.nowMs += DAY_MS
  pc.uptimeMs += 29_000
  expect(() => restart().unlock(store, { pin: PIN })).toThrow('try again in 1 s')
  pc.uptimeMs += 1000
  guessWrongly(restart(), store, 1)
  pc.uptimeMs = 10_000
  expect(restart().status(store).waitMs).toBe(50_000)
  pc.uptimeMs = 60_000
  restart().unlock(store, { pin: PIN })
  expect(readPin(store).wrongTries).toBe(0)
})

test('the recovery code works during a wait and after a change, until it is replaced', () => {
  const { store, lock, code, pc } = lockedSchool()
  writePin(store, { ...readPin(store), wrongTries: 20, wrongAtUptimeMs: pc.uptimeMs })
  expect(() => lock.unlock(store, { recoveryCode: PIN })).toThrow(/not the recovery code/)
  expect(lock.setPin(store, { recoveryCode: code.toLowerCase() }, '2468')).toBeNull()
  expect(() => lock.unlock(store, { pin: PIN })).toThrow(/not the/)

  const newCode = lock.replaceRecoveryCode(store, { recoveryCode: code })
  expect(() => lock.unlock(store, { recoveryCode: code })).toThrow(/not the recovery code/)
  lock.goWithoutPin(store, { recoveryCode: newCode })
  expect(new DeskLock().status(store)).toMatchObject({ hasPin: false, isLocked: false })
})

test('an open desk is not enough to change or remove the PIN', () => {
  const { store, lock } = lockedSchool()
  lock.unlock(store, { pin: PIN })
  const { pinHash, recoveryHash } = readPin(store)
  expect(() => lock.setPin(store, null, '1111')).toThrow(/needs the teacher/)
  expect(() => lock.goWithoutPin(store, null)).toThrow(/needs the teacher/)
  expect(() => lock.replaceRecoveryCode(store, { pin: '1111' })).toThrow(/not the/)
  expect(readPin(store)).toMatchObject({ pinHash, recoveryHash })
})

test('on a disk that cannot be written the PIN still opens, and guessing is still slowed', () => {
  const { store, lock, pc } = lockedSchool()
  store.run('PRAGMA query_only = ON')
  guessWrongly(lock, store, 5)
  expect(lock.status(store).waitMs).toBe(30_000)
  pc.uptimeMs += 30_000
  lock.unlock(store, { pin: PIN })
  expect(lock.status(store)).toMatchObject({ isLocked: false, waitMs: 0 })
})
