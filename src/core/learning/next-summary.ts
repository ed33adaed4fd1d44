import type { Standing } from './counting'
import type { CountedAnswer } from './fact-state'
import {
  courseOf,
  mistakeKeyOf,
  summariseJudged,
  TIMINGS_KEPT,
  totalOf,
  type FactSummary,
  type Mistake,
  type Summable,
} from './fact-summary'

/**
 * The summary once `answer` has followed all that `before` holds. Its standing is the one that it has within its own
 * game, and `counted` ends with it if it counts. Null in the few cases that only the whole history can settle.
 */
export function nextSummary(
  before: FactSummary,
  answer: Summable & { standing: Standing },
  counted: readonly CountedAnswer[],
): FactSummary | null {
  const added = summariseJudged(before.fact, [answer])
  const mistakes = withMistake(before.mistakes, added.mistakes[0])
  const mayFollowCorrection = before.activities.includes('showMe') && before.lastDay >= answer.day
  const mayClearTimeOut = before.sinceTimeOut !== null && added.accuracy.right > 0
  if (!mistakes || mayFollowCorrection || mayClearTimeOut) return null

  return {
    fact: before.fact,
    ...courseOf(counted),
    timings: [...before.timings, ...added.timings].slice(-TIMINGS_KEPT),
    sinceTimeOut: added.sinceTimeOut ?? before.sinceTimeOut,
    accuracy: totalOf([before.accuracy, added.accuracy]),
    afterHelp: totalOf([before.afterHelp, added.afterHelp]),
    recognition: totalOf([before.recognition, added.recognition]),
    uncountedMisses: before.uncountedMisses + added.uncountedMisses,
    notAnswered: before.notAnswered + added.notAnswered,
    timeOuts: before.timeOuts + added.timeOuts,
    answerCount: before.answerCount + 1,
    activities: [...new Set([...before.activities, ...added.activities])],
    mistakes,
    firstDay: answer.day < before.firstDay ? answer.day : before.firstDay,
    lastDay: answer.day > before.lastDay ? answer.day : before.lastDay,
    lastPractisedDay: added.lastPractisedDay ?? before.lastPractisedDay,
  }
}

/** Null if a mistake draws level with another, since those are listed by which was made first. */
function withMistake(mistakes: Mistake[], added: Mistake | undefined): Mistake[] | null {
  if (!added) return mistakes
  const key = mistakeKeyOf(added)
  const same = mistakes.find((mistake) => mistakeKeyOf(mistake) === key)
  if (!same) return [...mistakes, added]
  if (mistakes.some(({ times }) => times === same.times + 1)) return null
  return mistakes
    .with(mistakes.indexOf(same), { ...same, times: same.times + 1, lastDay: added.lastDay })
    .sort((one, other) => other.times - one.times)
}
