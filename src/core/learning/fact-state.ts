/** `slipped` and `another-day` are the two ways of getting there. */
export type FactState = 'not-asked' | 'secure' | 'slipped' | 'needs-work' | 'another-day'

/** The four states that a grid tells apart. */
export const BANDS = ['secure', 'getting-there', 'needs-work', 'not-asked'] as const
export type Band = (typeof BANDS)[number]

export function bandOf(state: FactState): Band {
  return state === 'slipped' || state === 'another-day' ? 'getting-there' : state
}

type Counted = readonly { right: boolean; day: string }[]

/** Takes one child's counted answers to one fact, oldest first. */
export function stateAfter(answers: Counted): { state: FactState; wasEverSecure: boolean } {
  let wasEverSecure = false
  let secure = false
  let slipDay = null as string | null
  const rightDaysSinceMiss = new Set<string>()
  for (const { right, day } of answers) {
    if (right) {
      rightDaysSinceMiss.add(day)
      secure ||= rightDaysSinceMiss.size >= 2 || (slipDay !== null && day > slipDay)
      wasEverSecure ||= secure
    } else {
      slipDay = secure ? day : null
      secure = false
      rightDaysSinceMiss.clear()
    }
  }

  if (secure) return { state: 'secure', wasEverSecure }
  return { state: slipDay === null ? unsettledState(answers) : 'slipped', wasEverSecure }
}

function unsettledState(answers: Counted): FactState {
  if (answers.length === 0) return 'not-asked'
  const recentMisses = answers.slice(-3).filter(({ right }) => !right).length
  return !answers.at(-1)?.right || recentMisses >= 2 ? 'needs-work' : 'another-day'
}
