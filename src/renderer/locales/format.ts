import { factOf, productOf, resultOf, type Fact, type FactKey } from '../../core/facts/fact'
import { dayOf } from '../../core/learning/days'
import type { Score } from '../../core/learning/fact-summary'
import { fullName } from '../../core/roster/names'
import { distinctionOf, type Nameplate } from '../../core/roster/student'
import { t } from './index'
import { byLocale, formatLocale, language } from './language'

const percentFormat = byLocale((locale) => new Intl.NumberFormat(locale, { style: 'percent' }))
const datesWith = (options: Intl.DateTimeFormatOptions) =>
  byLocale((locale) => new Intl.DateTimeFormat(locale, options))
const dateFormat = datesWith({ day: 'numeric', month: 'short', year: 'numeric' })
const shortDateFormat = datesWith({ day: 'numeric', month: 'short' })
const longDateFormat = datesWith({ dateStyle: 'long' })
const clockFormat = datesWith({ timeStyle: 'short' })

const noonOf = (day: string) => new Date(`${day}T12:00`)

/** The local day, as `2026-03-31`. */
export function localDayOf(date: Date): string {
  return dayOf(date.getFullYear(), date.getMonth() + 1, date.getDate())
}

export const today = () => localDayOf(new Date())

export function factText(fact: Fact | FactKey): string {
  const named = numbersOf(fact)
  return t(named.isDivision ? 'division.fact' : 'common.fact', named)
}

export function equationText(fact: Fact | FactKey): string {
  const named = numbersOf(fact)
  return t(named.isDivision ? 'division.equation' : 'facts.equation', named)
}

/** By the names that messages give them. */
export function numbersOf(given: Fact | FactKey) {
  const fact = typeof given === 'string' ? factOf(given) : given
  return { ...fact, dividend: productOf(fact), result: resultOf(fact) }
}

/** Keeps each sum in a sentence on one line. */
export function withWholeSums(text: string): string {
  return text.replace(/ ([×÷=]|:(?= \d)) /g, '\u00a0$1\u00a0')
}

export function percentText(percent: number): string {
  return percentFormat().format(percent / 100)
}

/** Always with its one decimal, as schools report it. */
export function meanText(mean: number): string {
  return mean.toLocaleString(formatLocale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 })
}

export function scoreText(score: Score): string {
  return t('progress.score', { ...score })
}

/** Takes a local day such as `2026-03-31`, and writes it as the language does. */
export function dayText(day: string): string {
  return dateText(noonOf(day))
}

export function shortDayText(day: string): string {
  return shortDateFormat().format(noonOf(day))
}

export function longDayText(day: string): string {
  return longDateFormat().format(noonOf(day))
}

export function spanText({ from, to }: { from: string; to: string }): string {
  return dateFormat().formatRange(noonOf(from), noonOf(to))
}

export function dateText(date: Date): string {
  return dateFormat().format(date)
}

export function clockText(timeMs: number): string {
  return clockFormat().format(timeMs)
}

export function secondsText(ms: number): string {
  return t('speed.seconds', { n: (ms / 1000).toLocaleString(formatLocale(), { maximumFractionDigits: 1 }) })
}

export function listText(items: readonly string[]): string {
  return new Intl.ListFormat(language()).format(items)
}

/** Keeps a right-to-left name from pulling the numbers and commas beside it into its own direction. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/.test(text) ? `\u2068${text}\u2069` : text
}

/** The whole name, with the avatar's where another child in the group has the same. */
export function fullLabel(student: Nameplate, group: readonly Nameplate[]): string {
  const name = isolated(fullName(student))
  return distinctionOf(student, group) === 'avatar'
    ? t('common.nameWithAvatar', { name, avatar: t(`avatars.${student.avatar}`) })
    : name
}

/** The given name alone, where that is enough in this group. */
export function shortLabel(student: Nameplate, group: readonly Nameplate[]): string {
  return distinctionOf(student, group) === 'given-name' ? isolated(student.given) : fullLabel(student, group)
}

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

export function signText(token: string): string {
  if (token === 'x') return t('common.times')
  if (token === '/') return t('division.sign')
  return token === '-' ? '−' : token
}

/** A sum such as `6^2-1` as it is written by hand. */
export function sumText(sum: string): string {
  return sum
    .replace(/\^(\d)(?![\d^])/g, (_, digit: string) => RAISED_DIGITS.charAt(Number(digit)))
    .replace(/[-+x/^]/g, (sign) => ` ${signText(sign)} `)
}
