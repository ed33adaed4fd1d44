import { cutAtWords, type Piece } from '../../core/facts/animal-words'
import { isInTables, keyOf, productOf, type Fact } from '../../core/facts/fact'
import { ruleFor } from '../../core/facts/rule'
import { strategyFor } from '../../core/facts/strategy'
import type { CardHelp } from '../../core/learning/settings'
import { range } from '../../core/lists'
import { t } from '../locales'
import { numbersOf } from '../locales/format'

/** The fact's story, or the rule of its table. */
export function storyText(fact: Fact): string {
  const rule = ruleFor(fact)
  return rule ? t(`ruleCards.${rule.name}`, { other: rule.other }) : t(`stories.${keyOf(fact)}`)
}

/** A story's first sentence names only the factors, so it can be a cue. A rule would give the answer away. */
export function coveredStoryText(fact: Fact): string {
  if (ruleFor(fact)) return t('flashCard.whatIsIt')
  const opening = storyText(fact).replace(/([.!?]) .*/s, '$1')
  return t('flashCard.whoComes', { opening })
}

export function strategyText(fact: Fact): string {
  const { name, size, isTurned } = strategyFor(fact)
  const strategy = t(`strategies.${name}`, { size })
  return isTurned ? t('splitArray.turned', { strategy }) : strategy
}

/** Cuts a text at the animals in it, and gives each of those its digit. */
export function cutAtAnimals(text: string): Piece[] {
  return cutAtWords(
    text,
    range(0, 9).map((digit) => t(`animals.${digit}.spellings`)),
  )
}

/** What a voice reads for an uncovered card. It ends on the fact, so that the answer is the last thing heard. */
export function spokenCard(fact: Fact, help: CardHelp): string {
  if (fact.isDivision) return t('division.spoken', numbersOf(fact))
  const equation = t('flashCard.spoken', { ...fact, result: productOf(fact) })
  if (!isInTables(fact)) return equation
  const story = help === 'arrays' ? [] : [storyText(fact)]
  const strategy = help === 'stories' ? [] : [strategyText(fact)]
  return [...story, ...strategy, equation].join(' ')
}
