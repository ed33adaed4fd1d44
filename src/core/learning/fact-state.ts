/** `slipped` and `another-day` are the two ways of getting there. */
export type FactState = 'not-asked' | 'secure' | 'slipped' | 'needs-work' | 'another-day'

/** The four states that a grid tells apart. */
export const BANDS = ['secure', 'getting-there', 'needs-work', 'not-asked'] as const
export type Band = (typeof BANDS)[number]

export function bandOf(state: FactState): Band {
  return state === 'slipped' || state === 'another-day' ? 'getting-there' : state
}

export function noBands(): Record<Band, number> {
  return { secure: 0, 'getting-there': 0, 'needs-work': 0, 'not-asked': 0 }
}

export interface CountedAnswer {
  right: boolean
  day: string
}

/** Takes one child's counted answers to one fact, oldest first, and gives the state after each. */
export function statesAlong(answers: readonly CountedAnswer[]): FactState[] {
  let secure = false
  let slipDay = null as string | null
  let firstRightDay = null as string | null
  return answers.map(({ right, day }, index) => {
    if (right) {
      firstRightDay ??= day
      secure ||= day !== firstRightDay || (slipDay !== null && day !== slipDay)
    } else {
      slipDay = secure ? day : null
      secure = false
      firstRightDay = null
    }
    if (secure) return 'secure'
    if (slipDay !== null) return 'slipped'
    const missedTheTwoBefore = answers[index - 1]?.right === false && answers[index - 2]?.right === false
    return !right || missedTheTwoBefore ? 'needs-work' : 'another-day'
  })
}

export function stateAfter(answers: readonly CountedAnswer[]): { state: FactState; wasEverSecure: boolean } {
  const states = statesAlong(answers)
  return { state: states.at(-1) ?? 'not-asked', wasEverSecure: states.includes('secure') }
}
