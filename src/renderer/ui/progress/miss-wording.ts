import { commonWrongNumbers, needNowOf, type ClassFact } from '../../../core/learning/class-figures'
import { asAsked, countedMissesIn, missesIn, totalOf } from '../../../core/learning/fact-summary'
import { otherSlipsIn, summariesFor, type Progress } from '../../../core/learning/progress'
import { sumOf } from '../../../core/lists'
import { t } from '../../locales'
import { numbersOf, scoreText } from '../../locales/format'
import { periodText } from './wording'

const NUMBERS_SHOWN = 2

/** What to say of a child with no missed fact to list. "No misses" is said only where no other figure tells against it. */
export function insteadOfMisses(progress: Progress, isFiltered = false): string {
  const { days, speeds, numberSense, answerCount, notAnswered } = progress
  if (!days) return periodText(days, isFiltered)
  if (countedMissesIn(progress) > 0) return t('progress.allPutRight')
  const otherSlips = sumOf(summariesFor(progress, progress.otherSlips), otherSlipsIn)
  if (otherSlips > 0) return t('progress.onlyOtherSlips', otherSlips)
  const sums = totalOf(numberSense ? [numberSense.onTarget, numberSense.closest] : [])
  if (missesIn(sums) > 0) return t('progress.onlySums', { score: scoreText(sums) })
  if (answerCount === notAnswered && sums.outOf === 0) return t('progress.noneAnswered')
  const slowCount = Object.values(speeds).filter((speed) => speed === 'slow').length
  return slowCount > 0 ? t('progress.onlySlow', slowCount) : t('progress.noMisses')
}

/** The same for a class that has no hardest fact. */
export function insteadOfHardest(facts: readonly ClassFact[], isFiltered = false): string {
  const missesAfterHelp = sumOf(facts, ({ afterHelp }) => missesIn(afterHelp))
  const noMisses = isFiltered ? 'glance.noHardestInFilter' : 'glance.noHardest'
  return [
    t(facts.some(({ accuracy }) => accuracy.outOf > 0) ? noMisses : 'glance.nothingFromMemory'),
    missesAfterHelp > 0 && t('glance.missedAfterHelp', missesAfterHelp),
  ]
    .filter(Boolean)
    .join(' ')
}

/** The same for a class in which no fact needs work now. */
export function insteadOfHardestNow(facts: readonly ClassFact[], isFiltered = false): string {
  const wasMissed = facts.some(({ missedBy }) => missedBy.length > 0)
  return wasMissed ? t(isFiltered ? 'glance.noneInFilterNow' : 'glance.noneNow') : insteadOfHardest(facts, isFiltered)
}

export function needNowText(fact: ClassFact): string {
  const { count, asked } = needNowOf(fact)
  return t('glance.needNow', { needy: count, asked }, asked)
}

/** The commonest wrong numbers, each with how many children said it, so that one child never speaks for the class. */
export function oftenSaidText(fact: ClassFact): string {
  return commonWrongNumbers(fact)
    .slice(0, NUMBERS_SHOWN)
    .map(({ given, divisor, children }) =>
      t(
        divisor ? 'division.saidBy' : 'glance.saidBy',
        { ...numbersOf(asAsked(fact.fact, { divisor })), given, n: children },
        children,
      ),
    )
    .join(t('common.listSeparator'))
}
