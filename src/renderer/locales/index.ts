import { createI18n } from 'vue-i18n'
import { Problem } from '../../api/problem'
import problems from '../../api/problems.en.json'
import cards from './en-cards.json'
import en from './en.json'

export const i18n = createI18n({ legacy: false, locale: 'en', messages: { en: { ...en, ...cards, problems } } })

export const { t } = i18n.global

export function describeFailure(error: unknown): string {
  const detail = error instanceof Error ? error.message : String(error)
  const { code, values } = (error instanceof Problem ? error : new Problem('unexpected', { detail })).data
  return t(`problems.${code}`, values)
}
