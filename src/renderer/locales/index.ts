import type { App } from 'vue'
import { Problem, type ProblemData } from '../../api/problem'
import { byLocale, formatLocale, i18n, language } from './language'

export { i18n, language }

const numberFormat = byLocale((locale) => new Intl.NumberFormat(locale))

export function numberText(value: number): string {
  return numberFormat().format(value)
}

const isNumber = (value: unknown) => typeof value === 'number'

/** The matrix alone asks for some 10,000 texts, most of them many times over, and vue-i18n works each out afresh. */
const recentTexts = new Map<string, string>()
const MOST_RECENT_TEXTS = 2000

/** A message with its values, of which large numbers are grouped. `plural`, or else `count` or `n`, chooses its form. */
export function t(key: string, values: Record<string, unknown> | number = {}, plural?: number): string {
  if (isNumber(values)) return t(key, {}, values)
  const request = JSON.stringify([language(), formatLocale(), key, values, plural])
  let text = recentTexts.get(request)
  if (text === undefined) {
    if (recentTexts.size === MOST_RECENT_TEXTS) recentTexts.clear()
    recentTexts.set(request, (text = translate(key, values, plural)))
  }
  return text
}

function translate(key: string, values: Record<string, unknown>, plural?: number): string {
  const count = [plural, values.count, values.n].find(isNumber)
  const named: Record<string, unknown> = { count: plural, n: plural, ...values }
  for (const [name, value] of Object.entries(named))
    if (isNumber(value) && value >= 1000) named[name] = numberText(value)
  return i18n.global.t(key, named, { plural: count, locale: language() })
}

/** Gives templates the same `t`, as `$t`. */
export function locales(app: App): void {
  app.use(i18n)
  Object.assign(app.config.globalProperties, { $t: t })
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error
  return new Problem('unexpected', { detail: error instanceof Error ? error.message : String(error) })
}

export function describeFailure(error: unknown): string {
  return problemText(asProblem(error).data)
}

function problemText({ code, values }: ProblemData): string {
  const texts = Object.entries(values).map(([name, one]) => [name, typeof one === 'object' ? problemText(one) : one])
  return t(`problems.${code}`, Object.fromEntries(texts))
}
