import type { AnswersQuery } from '../../../api/desk'
import type { FactKey } from '../../../core/facts/fact'
import { asAsked } from '../../../core/learning/fact-summary'
import type { Group, Need } from '../../../core/learning/groups'
import type { Confusion, Habit, Slowness, WrongNumber } from '../../../core/learning/habits'
import type { Progress } from '../../../core/learning/progress'
import { t } from '../../locales'
import { factText, listText } from '../../locales/format'

/** Something found about one child, with what helps and the way to the answers that it rests on. */
export interface Finding {
  text: string
  help: string
  query: Partial<AnswersQuery>
}

function confusionText({ fact, given, other, times, outOf }: Confusion, mayName?: readonly FactKey[]): string {
  const key = mayName?.includes(other) === false ? 'causes.confusionAlone' : 'causes.confusion'
  return t(key, { fact: factText(fact), other: factText(other), given, times, outOf })
}

function habitText({ cause, times, outOf, examples: [example] }: Habit): string {
  return t('causes.habit', { does: t(`reasons.${cause}.does`), times, outOf, example: example && wrongText(example) })
}

function slownessText({ facts, timedCount }: Slowness): string {
  return t('causes.slow', { n: facts.length, timedCount })
}

function wrongText(wrong: WrongNumber): string {
  return t('causes.wrong', { fact: factText(asAsked(wrong.fact, wrong)), given: wrong.given })
}

export function needText(need: Exclude<Need, { kind: 'facts' }>): string {
  if (need.kind === 'confusion') return t('causes.mixUp', { fact: factText(need.fact), other: factText(need.other) })
  if (need.kind === 'timed-out') return t('progress.timedOut')
  return need.kind === 'habit' ? t(`reasons.${need.cause}.does`) : t('causes.rightButSlow')
}

export function groupTitle({ need, facts }: Group): string {
  return need.kind === 'facts' ? t('tomorrow.needFacts', { facts: listText(facts.map(factText)) }) : needText(need)
}

export function helpText(need: Need): string {
  if (need.kind === 'habit') return t(`reasons.${need.cause}.help`)
  if (need.kind === 'confusion') return t('reasons.other-fact.help')
  return t({ slow: 'causes.slowHelp', facts: 'causes.factsHelp', 'timed-out': 'causes.timedOutHelp' }[need.kind])
}

export function queryBehind(need: Need, facts: FactKey[] = []): Partial<AnswersQuery> {
  if (need.kind === 'habit') return { reason: need.cause }
  if (need.kind === 'timed-out') return { facts, only: 'timed-out' }
  return need.kind === 'confusion' ? { facts: [need.fact], given: need.given } : { facts }
}

function findingOf(text: string, need: Need, facts?: FactKey[]): Finding {
  return { text, help: helpText(need), query: queryBehind(need, facts) }
}

export const habitFinding = (habit: Habit) => findingOf(habitText(habit), { kind: 'habit', cause: habit.cause })
export const confusionFinding = (one: Confusion, mayName?: readonly FactKey[]) =>
  findingOf(confusionText(one, mayName), { kind: 'confusion', ...one })
export const slownessFinding = (slow: Slowness) => findingOf(slownessText(slow), { kind: 'slow' }, slow.facts)

/** With `mayName`, a confusion does not name another fact that is outside that list. */
export function causeLines({ habits, confusions, slowness }: Progress, mayName?: readonly FactKey[]): Finding[] {
  return [
    ...habits.map(habitFinding),
    ...confusions.map((one) => confusionFinding(one, mayName)),
    ...(slowness ? [slownessFinding(slowness)] : []),
  ]
}
