import { factOf, type Fact, type FactKey } from '../facts/fact'
import type { CardHelp } from '../learning/settings'

export interface Slide {
  fact: Fact
  look: 'story' | 'array' | 'question' | 'answer'
}

const PICTURES = { both: ['story', 'array'], stories: ['story'], arrays: ['array'] } as const

/** Each fact's pictures, as the teacher has set them. Every showing ends with the class giving the answer. */
export function slidesOf(facts: readonly FactKey[], help: CardHelp): Slide[] {
  const looks = [...PICTURES[help], 'question', 'answer'] as const
  return facts.flatMap((key) => looks.map((look) => ({ fact: factOf(key), look })))
}
