import { createI18n } from 'vue-i18n'
import { Problem } from '../../api/problem'
import { sentences } from '../../api/problems/en'

/** One file for each part of the app. No two share a top-level key. */
const parts = import.meta.glob<object>('./en/*.json', { eager: true, import: 'default' })
const en = Object.assign({ problems: sentences }, ...Object.values(parts))

export const i18n = createI18n<false>({ legacy: false, locale: 'en', messages: { en } })

export const { t } = i18n.global

export function describeFailure(error: unknown): string {
  const detail = error instanceof Error ? error.message : String(error)
  const { code, values } = (error instanceof Problem ? error : new Problem('unexpected', { detail })).data
  return t(`problems.${code}`, values)
}
