import type { Answer } from './answer'
import type { Standing } from './counting'
import type { CountedAnswer } from './fact-state'
import type { Timing } from './speed'

/** All that a fact's states and its trend need of an answer. */
export interface TrailAnswer extends CountedAnswer {
  assisted: boolean
  /** How long it took, for a right answer that was timed and was no missing factor. */
  ms?: number
}

type Judged = Pick<Answer, 'day' | 'outcome' | 'assisted' | 'kind'> & Partial<Timing> & { standing: Standing }

const MARKS = { right: 'R', missed: 'M', missedAfterHelp: 'H' }

/** The counted ones among a child's answers to one fact. A right answer after help is never counted. */
export function trailOf(answers: readonly Judged[]): TrailAnswer[] {
  return answers
    .filter(({ standing }) => standing === 'counted')
    .map(({ day, outcome, assisted, kind, firstKeyMs, totalMs }) => {
      const right = outcome === 'right'
      const ms = right && kind !== 'reverse' ? (totalMs ?? firstKeyMs ?? null) : null
      return ms === null ? { day, assisted, right } : { day, assisted, right, ms }
    })
}

/** As in `R2026-03-10:2150 M2026-03-12`, which is many times quicker to read back than the log. */
export function trailText(trail: readonly TrailAnswer[]): string {
  const markOf = ({ right, assisted }: TrailAnswer) =>
    right ? MARKS.right : assisted ? MARKS.missedAfterHelp : MARKS.missed
  return trail.map((answer) => markOf(answer) + answer.day + (answer.ms === undefined ? '' : `:${answer.ms}`)).join(' ')
}

export function parseTrail(text: string): TrailAnswer[] {
  if (text === '') return []
  return text.split(' ').map((word) => {
    const colon = word.indexOf(':')
    return colon < 0
      ? { day: word.slice(1), assisted: word[0] === MARKS.missedAfterHelp, right: word[0] === MARKS.right }
      : { day: word.slice(1, colon), assisted: false, right: true, ms: Number(word.slice(colon + 1)) }
  })
}
