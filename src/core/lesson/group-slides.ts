import { factOf, type Fact, type FactKey } from '../facts/fact'
import type { GroupPicture } from '../learning/remedies'

export interface GroupSlide {
  look: GroupPicture | 'question' | 'answer'
  /** Two where they stand side by side, and otherwise one. */
  facts: Fact[]
}

/** For `pair`, the facts come two by two. Every showing ends with the group giving the answer. */
export function groupSlidesOf(picture: GroupPicture, keys: readonly FactKey[]): GroupSlide[] {
  const size = picture === 'pair' ? 2 : 1
  return [...Map.groupBy(keys.map(factOf), (_, index) => Math.floor(index / size)).values()].flatMap((facts) => [
    { look: picture, facts },
    ...facts.flatMap((fact) => (['question', 'answer'] as const).map((look) => ({ look, facts: [fact] }))),
  ])
}
