import type { App } from 'vue'
import { createI18n } from 'vue-i18n'
import { Problem } from '../../api/problem'
import { languageFor, messagesFrom } from './catalogue'

const messages = messagesFrom(
  import.meta.glob<object>('./*/*.json', { eager: true, import: 'default' }),
  import.meta.glob<object>('../../api/problems/*/*.json', { eager: true, import: 'default' }),
)
const locale = languageFor(globalThis.navigator?.languages ?? [], Object.keys(messages))

/** Numbers follow the PC, whatever the language of the words. */
const numberLocale = globalThis.navigator?.language ?? locale

export const i18n = createI18n<false>({
  legacy: false,
  globalInjection: false,
  locale,
  fallbackLocale: 'en',
  messages,
  numberFormats: { [numberLocale]: { count: { style: 'decimal' } } },
})

export function numberText(value: number): string {
  return i18n.global.n(value, 'count', numberLocale)
}

const isNumber = (value: unknown) => typeof value === 'number'

/** The matrix alone asks for some 10,000 texts, most of them many times over, and vue-i18n works each out afresh. */
const recentTexts = new Map<string, string>()
const MOST_RECENT_TEXTS = 2000

/** A message with its values, of which large numbers are grouped. `count`, `n` or else `plural` chooses its form. */
export function t(key: string, values: Record<string, unknown> | number = {}, plural?: number): string {
  if (isNumber(values)) return t(key, {}, values)
  const request = JSON.stringify([i18n.global.locale.value, key, values, plural])
  let text = recentTexts.get(request)
  if (text === undefined) {
    if (recentTexts.size === MOST_RECENT_TEXTS) recentTexts.clear()
    recentTexts.set(request, (text = translate(key, values, plural)))
  }
  return text
}

function translate(key: string, values: Record<string, unknown>, plural?: number): string {
  const count = [values.count, values.n, plural].find(isNumber)
  const named: Record<string, unknown> = { count: plural, n: plural, ...values }
  for (const [name, value] of Object.entries(named))
    if (isNumber(value) && value >= 1000) named[name] = numberText(value)
  return i18n.global.t(key, named, { plural: count })
}

/** Gives templates the same `t`, as `$t`. */
export function locales(app: App): void {
  app.use(i18n)
  Object.assign(app.config.globalProperties, { $t: t })
}

export function describeFailure(error: unknown): string {
  const detail = error instanceof Error ? error.message : String(error)
  const { code, values } = (error instanceof Problem ? error : new Problem('unexpected', { detail })).data
  return t(`problems.${code}`, values)
}
