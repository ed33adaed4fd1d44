import { factsIn, withTables, type FactSet } from '../../../core/facts/fact-set'
import type { ChildFluency, ChildProbes } from '../../../api/routes/probes'
import { itemAt } from '../../../core/lists'
import { perMinuteOf, type Course, type Probe, type ProbeForm } from '../../../core/probes/goal'
import { t } from '../../locales'
import { dayText, listText, secondsText } from '../../locales/format'
import { formatLocale } from '../../locales/language'

export const rateText = (rate: number) => rate.toLocaleString(formatLocale(), { maximumFractionDigits: 1 })

export function setText(set: FactSet): string {
  const { tables, upTo, switchedOn, switchedOff } = withTables(set, {})
  const [first, last] = [tables[0] ?? 0, tables.at(-1) ?? 0]
  const isRun = tables.length > 3 && last - first === tables.length - 1
  const named = isRun ? t('probes.range', { first, last }) : listText(tables.map(String))
  const text =
    tables.length === 0 || switchedOn.length + switchedOff.length > 0
      ? t('probes.ownFacts', factsIn(set).length)
      : t('probes.set', { tables: named, upTo }, tables.length)
  return set.withDivision ? t('probes.withDivision', { set: text }) : text
}

export function formText({ set, minutes }: ProbeForm): string {
  return [setText(set), t('probes.minutes', minutes)].join(t('common.listSeparator'))
}

export const rightInText = ({ right, minutes }: Probe) => t('probes.rightIn', { right, n: minutes }, minutes)

export const probeRateText = (probe: Probe) => t('probes.perMinute', { n: rateText(perMinuteOf(probe)) })

export function verdictNote({ verdict, belowInARow }: Course): string {
  return verdict ? t(`goals.verdictNotes.${verdict}`, belowInARow) : t('goals.noGoal')
}

/** In right answers a minute. */
export function goalFiguresOf({ goal, course: { baseline, probes } }: ChildProbes) {
  const latest = probes.at(-1)
  const figure = (name: string, rate: number | undefined, note: string) =>
    rate === undefined ? { name, value: t('common.none'), note: '' } : { name, value: rateText(rate), note }
  return [
    figure(t('goals.baseline'), baseline?.perMinute, baseline ? dayText(baseline.day) : ''),
    figure(t('probes.latest'), latest?.perMinute, latest ? dayText(latest.day) : ''),
    figure(t('goals.goal'), goal?.target, goal ? t('goals.byDayShort', { day: dayText(goal.byDay) }) : ''),
  ]
}

export function fluentFigureOf({ fluent, outOf }: ChildFluency) {
  const note = fluent === null ? '' : t('fluency.outOf', { n: outOf })
  return { name: t('fluency.fluent'), value: fluent ?? t('fluency.notTimed'), note }
}

export function paceFigureOf(pace: ChildFluency['pace']) {
  const latest = pace.at(-1)
  return {
    name: t('fluency.pace'),
    value: latest ? secondsText(latest.medianMs) : t('fluency.notTimed'),
    note: pace.length > 1 ? t('fluency.paceFrom', { seconds: secondsText(itemAt(pace, 0).medianMs) }) : '',
  }
}
