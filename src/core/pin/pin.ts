export const PIN_DIGITS = { least: 4, most: 12 }

export function isPin(text: string): boolean {
  return /^\d+$/.test(text) && text.length >= PIN_DIGITS.least && text.length <= PIN_DIGITS.most
}

export interface WrongTries {
  wrongTries: number
  /** How long the PC had been switched on at the last of them. */
  wrongAtUptimeMs: number
}

export const NO_WRONG_TRIES: WrongTries = { wrongTries: 0, wrongAtUptimeMs: 0 }

const FREE_TRIES = 5
const FIRST_WAIT_MS = 30_000
/** Any longer, and a child who presses keys for fun would cost the teacher her lesson. */
const LONGEST_WAIT_MS = 300_000

/** How long until a PIN may be tried again. It goes by the PC's uptime, which outlasts the app and cannot be set. */
export function waitMsAfter({ wrongTries, wrongAtUptimeMs }: WrongTries, uptimeMs: number): number {
  if (wrongTries < FREE_TRIES) return 0
  const waitMs = Math.min(FIRST_WAIT_MS * 2 ** (wrongTries - FREE_TRIES), LONGEST_WAIT_MS)
  const hasRestarted = uptimeMs < wrongAtUptimeMs
  return Math.max(0, waitMs - (hasRestarted ? uptimeMs : uptimeMs - wrongAtUptimeMs))
}
