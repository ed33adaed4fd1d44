import { divisionOf, factOf, turnedRound, type Fact, type FactKey } from '../facts/fact'
import type { CardHelp } from '../learning/settings'

export interface Slide {
  fact: Fact
  look: 'story' | 'array' | 'question' | 'answer'
}

const PICTURES = { both: ['story', 'array'], stories: ['story'], arrays: ['array'] } as const

/** Each fact's pictures, as the teacher has set them. Every showing ends with the class giving the answer. */
export function slidesOf(facts: readonly FactKey[], help: CardHelp, withDivision = false): Slide[] {
  const looks = [...PICTURES[help], 'question', 'answer'] as const
  return facts
    .map(factOf)
    .flatMap((fact) => [...looks.map((look) => ({ fact, look })), ...(withDivision ? divisionSlidesOf(fact) : [])])
}

/** The triangle shows one division, and the class is asked the other. */
function divisionSlidesOf(multiplication: Fact): Slide[] {
  const fact = divisionOf(multiplication)
  if (fact.a === 0) return []
  const other = turnedRound(fact)
  return [
    { fact, look: 'array' },
    { fact: other, look: 'question' },
    { fact: other, look: 'answer' },
  ]
}
