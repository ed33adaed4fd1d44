import { createI18n } from 'vue-i18n'
import { Problem } from '../../api/problem'
import { languageFor, messagesFrom } from './catalogue'
import { compileWithLargeNumbers } from './large-numbers'

const messages = messagesFrom(
  import.meta.glob<object>('./*/*.json', { eager: true, import: 'default' }),
  import.meta.glob<object>('../../api/problems/*/*.json', { eager: true, import: 'default' }),
)
const locale = languageFor(globalThis.navigator?.languages ?? [], Object.keys(messages))

export const i18n = createI18n<false>({
  legacy: false,
  locale,
  fallbackLocale: 'en',
  messages,
  messageCompiler: compileWithLargeNumbers,
})

export const { t } = i18n.global

export function describeFailure(error: unknown): string {
  const detail = error instanceof Error ? error.message : String(error)
  const { code, values } = (error instanceof Problem ? error : new Problem('unexpected', { detail })).data
  return t(`problems.${code}`, values)
}
