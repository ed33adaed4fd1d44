import type { AnswersQuery } from '../../api/desk'
import type { FactKey } from '../../core/facts/fact'
import type { Need } from '../../core/learning/groups'
import type { Confusion, Habit, Slowness, WrongNumber } from '../../core/learning/habits'
import type { Progress } from '../../core/learning/progress'
import { t } from '../locales'
import { factText } from '../locales/format'

/** Something found about one child, with what helps and the way to the answers that it rests on. */
export interface Finding {
  text: string
  help: string
  query: Partial<AnswersQuery>
}

function confusionText({ fact, given, other, times, outOf }: Confusion): string {
  return t('causes.confusion', { fact: factText(fact), other: factText(other), given, times, outOf })
}

function habitText({ cause, times, outOf, examples: [example] }: Habit): string {
  return t('causes.habit', { does: t(`reasons.${cause}.does`), times, outOf, example: example && wrongText(example) })
}

function slownessText({ facts, timedCount }: Slowness): string {
  return t('causes.slow', { n: facts.length, timedCount })
}

function wrongText({ fact, given }: WrongNumber): string {
  return t('causes.wrong', { fact: factText(fact), given })
}

export function needText(need: Exclude<Need, { kind: 'facts' }>): string {
  if (need.kind === 'confusion') return t('causes.mixUp', { fact: factText(need.fact), other: factText(need.other) })
  return need.kind === 'habit' ? t(`reasons.${need.cause}.does`) : t('causes.rightButSlow')
}

export function helpText(need: Need): string {
  if (need.kind === 'habit') return t(`reasons.${need.cause}.help`)
  return t({ confusion: 'reasons.other-fact.help', slow: 'causes.slowHelp', facts: 'causes.factsHelp' }[need.kind])
}

export function queryBehind(need: Need, facts: FactKey[] = []): Partial<AnswersQuery> {
  if (need.kind === 'habit') return { reason: need.cause }
  return need.kind === 'confusion' ? { facts: [need.fact], given: need.given } : { facts, only: 'counted' }
}

function findingOf(text: string, need: Need, facts?: FactKey[]): Finding {
  return { text, help: helpText(need), query: queryBehind(need, facts) }
}

export const habitFinding = (habit: Habit) => findingOf(habitText(habit), { kind: 'habit', cause: habit.cause })
export const confusionFinding = (one: Confusion) => findingOf(confusionText(one), { kind: 'confusion', ...one })
export const slownessFinding = (slow: Slowness) => findingOf(slownessText(slow), { kind: 'slow' }, slow.facts)

export function causeLines({ habits, confusions, slowness }: Progress): Finding[] {
  return [
    ...habits.map(habitFinding),
    ...confusions.map(confusionFinding),
    ...(slowness ? [slownessFinding(slowness)] : []),
  ]
}
