import type { FactKey } from '../../../core/facts/fact'
import { bandOf, type Band } from '../../../core/learning/fact-state'
import { restsOnFew } from '../../../core/learning/fact-summary'
import type { Progress } from '../../../core/learning/progress'
import type { Speed } from '../../../core/learning/speed'

export interface Square {
  band: Band
  /** The state rests on one or two answers. */
  few: boolean
  speed: Speed | undefined
}

/** How a child's fact is drawn, in their grid, in the matrix and on paper. Null if it is not one of their facts. */
export function squareOf({ facts, summaries, speeds }: Progress, fact: FactKey): Square | null {
  if (!facts.includes(fact)) return null
  const summary = summaries[fact]
  return { band: bandOf(summary?.state ?? 'not-asked'), few: restsOnFew(summary), speed: speeds[fact] }
}
