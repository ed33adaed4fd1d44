import { uptime } from 'node:os'
import { Problem } from '../../../api/problem'
import { waitMsAfter, type WrongTries } from '../../../core/pin/pin'

export const pcUptimeMs = () => Math.round(uptime() * 1000)

/** Counts a try as wrong until it is found right. Throws if it comes too soon after the others. */
export function withAnotherTry(tries: WrongTries, uptimeMs: number): WrongTries {
  const waitMs = waitMsAfter(tries, uptimeMs)
  if (waitMs > 0) throw new Problem('tooManyTries', { seconds: Math.ceil(waitMs / 1000) })
  return { wrongTries: tries.wrongTries + 1, wrongAtUptimeMs: uptimeMs }
}
