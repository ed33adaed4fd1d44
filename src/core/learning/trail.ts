import type { Answer } from './answer'
import type { Standing } from './counting'
import type { CountedAnswer } from './fact-state'

/** All that a fact's states and its trend need of an answer. */
export interface TrailAnswer extends CountedAnswer {
  assisted: boolean
}

type Judged = Pick<Answer, 'day' | 'outcome' | 'assisted'> & { standing: Standing }

const MARKS = { right: 'R', missed: 'M', missedAfterHelp: 'H' }

/** The counted ones among a child's answers to one fact. A right answer after help is never counted. */
export function trailOf(answers: readonly Judged[]): TrailAnswer[] {
  return answers
    .filter(({ standing }) => standing === 'counted')
    .map(({ day, outcome, assisted }) => ({ day, assisted, right: outcome === 'right' }))
}

/** As in `R2026-03-10 M2026-03-12`, which is many times quicker to read back than the log. */
export function trailText(trail: readonly TrailAnswer[]): string {
  const markOf = ({ right, assisted }: TrailAnswer) =>
    right ? MARKS.right : assisted ? MARKS.missedAfterHelp : MARKS.missed
  return trail.map((answer) => markOf(answer) + answer.day).join(' ')
}

export function parseTrail(text: string): TrailAnswer[] {
  if (text === '') return []
  return text.split(' ').map((word) => ({
    day: word.slice(1),
    assisted: word[0] === MARKS.missedAfterHelp,
    right: word[0] === MARKS.right,
  }))
}
