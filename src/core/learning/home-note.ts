import { byEase } from '../facts/difficulty'
import type { FactKey } from '../facts/fact'
import type { FactSet } from '../facts/fact-set'
import { effortOf, factsPutRight, knownTablesOf } from './achievements'
import type { FactState } from './fact-state'
import { countedMissesIn, missesIn, type Score } from './fact-summary'
import { isKnown, troubleOf, withinSet, type Progress, type StudentProgress } from './progress'
import { uncountedOf } from './uncounted'

export type GoodNews =
  | { kind: 'tables'; tables: number[] }
  | { kind: 'secure' | 'putRight'; count: number; examples: FactKey[] }
  | { kind: 'right'; score: Score }
  | { kind: 'rightCount' | 'tried'; count: number }

export interface HomeFact {
  fact: FactKey
  reason: 'missed' | 'missedAfterHelp' | 'timed-out' | 'slow' | 'nearly' | 'helped' | 'blank' | 'new' | 'fresh'
  accuracy: Score
}

export interface HomeNote {
  /** Empty for a child who has answered nothing. */
  goodNews: GoodNews[]
  facts: HomeFact[]
}

const MOST_LISTED = 3

const hardestFirst = (facts: readonly FactKey[]) => facts.toSorted((one, other) => byEase(other, one))

/** Every fact that it names is in the child's present set. Answers are counted in `inPeriod`. */
export function homeNoteOf(row: StudentProgress, set: FactSet, inPeriod = row.progress): HomeNote {
  const own = withinSet(row)
  const goodNews = [...goodNewsOf(row.progress, own, set), ...effortNewsOf(inPeriod)]
  return { goodNews: goodNews.slice(0, MOST_LISTED), facts: homeFactsOf(own) }
}

function goodNewsOf(all: Progress, own: Progress, set: FactSet): GoodNews[] {
  function some(kind: 'secure' | 'putRight', facts: FactKey[]): GoodNews[] {
    const knownFirst = hardestFirst(facts).sort((one, other) => Number(isKnown(own, other)) - Number(isKnown(own, one)))
    return facts.length > 0 ? [{ kind, count: facts.length, examples: knownFirst.slice(0, MOST_LISTED) }] : []
  }
  const tables = knownTablesOf(all, set)
  const secure = own.set.filter((fact) => own.summaries[fact]?.state === 'secure')
  return [
    ...(tables.length > 0 ? [{ kind: 'tables', tables } as const] : []),
    ...some('secure', secure),
    ...some('putRight', factsPutRight(own)),
  ]
}

function effortNewsOf(progress: Progress): GoodNews[] {
  const { accuracy, afterHelp, notAnswered } = progress
  // A score that is mostly misses is no good news, but having a go is.
  if (accuracy.right <= countedMissesIn(progress)) {
    const { answers } = effortOf(progress)
    return answers > 0 ? [{ kind: 'tried', count: answers }] : []
  }
  // "15 of 15" would hide ten blanks.
  const isWholeStory = notAnswered + missesIn(afterHelp) === 0 && accuracy.outOf > 1
  return [isWholeStory ? { kind: 'right', score: accuracy } : { kind: 'rightCount', count: accuracy.right }]
}

/** The most useful first. */
export function homeFactsOf(own: Progress): HomeFact[] {
  const inState = (state: FactState) => own.set.filter((fact) => (own.summaries[fact]?.state ?? 'not-asked') === state)
  const inOrder = new Set([
    ...own.toWorkOn,
    ...hardestFirst(inState('another-day')),
    ...inState('not-asked').sort(byEase),
    ...hardestFirst(inState('secure')),
  ])
  return [...inOrder].slice(0, MOST_LISTED).map((fact) => ({
    fact,
    reason: reasonToPractise(own, fact),
    accuracy: own.summaries[fact]?.accuracy ?? { right: 0, outOf: 0 },
  }))
}

function reasonToPractise(own: Progress, fact: FactKey): HomeFact['reason'] {
  const summary = own.summaries[fact]
  if (summary && own.toWorkOn.includes(fact)) {
    const trouble = troubleOf(own, fact)
    return trouble === 'missed' && missesIn(summary.accuracy) === 0 ? 'missedAfterHelp' : trouble
  }
  const uncounted = uncountedOf(summary)
  if (uncounted === null) return summary?.state === 'secure' ? 'fresh' : 'nearly'
  if (uncounted === 'timed-out' || uncounted === 'blank') return 'blank'
  return uncounted === 'helped' ? 'helped' : 'new'
}
