import { byEase } from '../facts/difficulty'
import type { FactKey } from '../facts/fact'
import { factsIn, type FactSet } from '../facts/fact-set'
import { effortOf, factsPutRight, secureTablesOf } from './achievements'
import type { FactState } from './fact-state'
import type { Score } from './fact-summary'
import type { Progress } from './progress'

export type GoodNews =
  | { kind: 'tables'; tables: number[] }
  | { kind: 'secure' | 'putRight'; count: number; examples: FactKey[] }
  | { kind: 'right'; score: Score }
  | { kind: 'tried'; count: number }

export interface HomeFact {
  fact: FactKey
  reason: 'missed' | 'nearly' | 'slow' | 'new' | 'fresh'
  accuracy: Score
}

export interface HomeNote {
  /** Empty for a child who has answered nothing. */
  goodNews: GoodNews[]
  facts: HomeFact[]
}

const MOST_LISTED = 3

const hardestFirst = (facts: readonly FactKey[]) => facts.toSorted((one, other) => byEase(other, one))

export function homeNoteOf(progress: Progress, set: FactSet): HomeNote {
  return { goodNews: goodNewsOf(progress, set).slice(0, MOST_LISTED), facts: homeFactsOf(progress, set) }
}

function goodNewsOf(progress: Progress, set: FactSet): GoodNews[] {
  const some = (kind: 'secure' | 'putRight', facts: FactKey[]): GoodNews[] =>
    facts.length > 0 ? [{ kind, count: facts.length, examples: hardestFirst(facts).slice(0, MOST_LISTED) }] : []
  const { accuracy, facts, summaries } = progress
  const tables = secureTablesOf(progress, set)
  const { answers } = effortOf(progress)

  const news: GoodNews[] = tables.length > 0 ? [{ kind: 'tables', tables }] : []
  const secure = facts.filter((fact) => summaries[fact]?.state === 'secure')
  news.push(...some('secure', secure), ...some('putRight', factsPutRight(progress)))
  // A score that is mostly misses is no good news, but having a go is.
  if (accuracy.right * 2 > accuracy.outOf) news.push({ kind: 'right', score: accuracy })
  else if (answers > 0) news.push({ kind: 'tried', count: answers })
  return news
}

/** From the child's own set, the most useful first. */
function homeFactsOf({ summaries, speeds, toWorkOn }: Progress, set: FactSet): HomeFact[] {
  const own = factsIn(set)
  const inState = (state: FactState) => own.filter((fact) => (summaries[fact]?.state ?? 'not-asked') === state)
  const candidates: [HomeFact['reason'], FactKey[]][] = [
    ['missed', toWorkOn.filter((fact) => own.includes(fact))],
    ['nearly', hardestFirst(inState('another-day'))],
    ['slow', hardestFirst(inState('secure').filter((fact) => speeds[fact] === 'slow'))],
    ['new', inState('not-asked').sort(byEase)],
    ['fresh', hardestFirst(inState('secure'))],
  ]
  return candidates
    .flatMap(([reason, facts]) => facts.map((fact) => ({ fact, reason })))
    .filter(({ fact }, index, all) => all.findIndex((other) => other.fact === fact) === index)
    .slice(0, MOST_LISTED)
    .map((chosen) => ({ ...chosen, accuracy: summaries[chosen.fact]?.accuracy ?? { right: 0, outOf: 0 } }))
}
