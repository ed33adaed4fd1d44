import type { NumberSense } from '../../../core/games/dice/number-sense'
import { parseFact } from '../../../core/facts/fact'
import type { Response } from '../../../core/learning/answer'
import { missesIn, type FactSummary } from '../../../core/learning/fact-summary'
import type { Progress } from '../../../core/learning/progress'
import { i18n, t } from '../../locales'
import { clockText, dayText, factText, scoreText, sumText } from '../../locales/format'

/** What the child did, to follow the name of the fact: "7 × 8: said 54". */
export function responseText(response: Omit<Response, 'fact'> & { divisor?: number }): string {
  const { kind, outcome, shown, given, divisor } = response
  if (outcome === 'blank') return t('responses.blank')
  if (outcome === 'dont-know') return t('responses.dontKnow')
  if (kind === 'dice') return t('responses.usedInSum')
  if (kind === 'match' && shown !== null) return t('responses.paired', { shown })
  if (given === null) return t('responses.notNoted')
  if (kind === 'judge' && shown !== null && given === 'true') return t('responses.agreed', { shown })
  if (kind === 'judge' && shown !== null && given === 'false') return t('responses.denied', { shown })
  // 56 ÷ 7 and 56 ÷ 8 are listed under one name, and 7 is wrong for only one of them.
  if (divisor) return t('division.saidFor', { given, dividend: shown, a: divisor })
  if (kind !== 'reverse' || shown === null) return t('responses.said', { given })
  return parseFact(given) ? t('responses.named', { shown }) : t('responses.factor', { given, shown })
}

/** The wrong answers behind a fact's state, or else those behind its other slips. The most frequent come first. */
export function mistakesText(summary: FactSummary, counted: boolean, most: number): string {
  const mistakes = summary.mistakes.filter((mistake) => mistake.counted === counted)
  const texts = mistakes
    .slice(0, most)
    .map((mistake) => t('responses.times', { response: responseText(mistake), n: mistake.times }, mistake.times))
  if (mistakes.length > most) texts.push(t('responses.more'))
  return texts.join(t('common.listSeparator'))
}

/** An imported answer's activity is a free label, and is shown as it came. */
export function activityName(activity: string): string {
  const has = (key: string) => /^[a-z]+$/i.test(activity) && i18n.global.te(key)
  if (has(`activities.${activity}`)) return t(`activities.${activity}`)
  // A game's name is with its other words.
  return has(`${activity}.inTeams.name`) ? t(`${activity}.name`) : activity || t('common.none')
}

/** The counts behind a fact's misses that change no state. */
export function otherSlipsLine({ fact, recognition, uncountedMisses }: FactSummary): string {
  const parts = [
    missesIn(recognition) > 0 && t('progress.recognised', { score: scoreText(recognition) }),
    uncountedMisses > 0 && t('progress.uncountedMisses', uncountedMisses),
  ]
  return t('progress.factLine', { fact: factText(fact), rest: parts.filter(Boolean).join(t('common.listSeparator')) })
}

/** Nobody notes the time of day at which a sheet was done. */
export function timeOfDayText({ timeMs, activity }: { timeMs: number; activity?: string }): string {
  return activity === 'paper' ? '' : clockText(timeMs)
}

export function momentText(moment: { day: string; timeMs: number; activity?: string }): string {
  const [date, time] = [dayText(moment.day), timeOfDayText(moment)]
  return time ? t('common.dateAndTime', { date, time }) : date
}

export function periodText(days: Progress['days'], isFiltered = false): string {
  if (!days) return t(isFiltered ? 'progress.noneInFilter' : 'progress.noAnswersYet')
  const [first, last] = [dayText(days.first), dayText(days.last)]
  return first === last ? t('progress.onDay', { first }) : t('progress.period', { first, last })
}

/** What Target Dice shows, as short sentences. */
export function numberSenseLines({ onTarget, hinted, bestSum, closest, notAnswered }: NumberSense): string[] {
  return [
    onTarget.outOf > 0 && t('numberSense.onTarget', { score: scoreText(onTarget) }, onTarget.outOf),
    hinted > 0 && t('numberSense.hinted', hinted),
    bestSum && t('numberSense.bestSum', { sum: sumText(bestSum.sum), target: bestSum.target }),
    closest.outOf > 0 && t('numberSense.closest', { score: scoreText(closest) }, closest.outOf),
    notAnswered > 0 && t('numberSense.notAnswered', notAnswered),
  ].filter((line) => typeof line === 'string')
}
