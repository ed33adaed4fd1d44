/** Only `had-turn` costs a child their place for longer than the day. */
export const CALL_OUTCOMES = ['had-turn', 'not-here', 'no-reply', 'walked-away'] as const
export type CallOutcome = (typeof CALL_OUTCOMES)[number]

/** One time that the station called a child. */
export interface Call {
  studentId: string
  timeMs: number
  day: string
  outcome: CallOutcome
}

export interface Waiting {
  studentId: string
  /** The call that they have waited since. */
  lastCall: Call | null
  /** Shared by children who were last called on the same day, and equally often on it. */
  round: string
}

/** Longest wait first, and otherwise in the given order. `calls` are oldest first. */
export function queueOf(studentIds: readonly string[], calls: readonly Call[], today: string): Waiting[] {
  const counted = calls.filter(({ outcome, day }) => outcome === 'had-turn' || day === today)
  return studentIds
    .map((studentId) => {
      const own = counted.filter((call) => call.studentId === studentId)
      const lastCall = own.at(-1) ?? null
      const timesThatDay = own.filter(({ day }) => day === lastCall?.day).length
      return { studentId, lastCall, round: lastCall ? `${lastCall.day} ${timesThatDay}` : 'first' }
    })
    .sort((one, other) => (one.lastCall?.timeMs ?? 0) - (other.lastCall?.timeMs ?? 0))
}

/** A turn that is cut short counts once half of it is used. */
export function countsAsTurn(secondsUsed: number, minutes: number): boolean {
  return secondsUsed >= minutes * 30
}
