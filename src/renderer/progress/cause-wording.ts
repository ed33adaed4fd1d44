import type { Confusion, Habit, Slowness, WrongNumber } from '../../core/learning/habits'
import type { Progress } from '../../core/learning/progress'
import { t } from '../locales'
import { factText } from '../locales/format'

export function confusionText({ fact, given, other, times, outOf }: Confusion): string {
  return t('causes.confusion', { fact: factText(fact), other: factText(other), given, times, outOf })
}

export function habitText({ cause, times, outOf, examples: [example] }: Habit): string {
  return t('causes.habit', { does: t(`reasons.${cause}.does`), times, outOf, example: example && wrongText(example) })
}

export function slownessText({ facts, timedCount }: Slowness): string {
  return t('causes.slow', { n: facts.length, timedCount })
}

export function wrongText({ fact, given }: WrongNumber): string {
  return t('causes.wrong', { fact: factText(fact), given })
}

/** Everything found about one child, each with what helps. */
export function causeLines({ habits, confusions, slowness }: Progress): { text: string; help: string }[] {
  return [
    ...habits.map((habit) => ({ text: habitText(habit), help: t(`reasons.${habit.cause}.help`) })),
    ...confusions.map((confusion) => ({ text: confusionText(confusion), help: t('reasons.other-fact.help') })),
    ...(slowness ? [{ text: slownessText(slowness), help: t('causes.slowHelp') }] : []),
  ]
}
