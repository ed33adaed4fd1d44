import { hasInjectionContext, inject, ref, shallowReactive, type InjectionKey } from 'vue'
import { createI18n } from 'vue-i18n'
import { BASE_LANGUAGE, formatLocaleFor, LANGUAGES, type Language } from '../../core/languages'
import { pluralRuleOf } from '../../core/plurals'
import { baseMessages } from './catalogue'
import { readTranslation, translated } from './translations'

export const OFFERED = LANGUAGES.filter((one) => one === BASE_LANGUAGE || translated.includes(one))

/** Its locale is the language of the screen. */
export const i18n = createI18n<false>({
  legacy: false,
  globalInjection: false,
  locale: BASE_LANGUAGE,
  fallbackLocale: false,
  messages: { [BASE_LANGUAGE]: baseMessages },
  pluralRules: Object.fromEntries(LANGUAGES.map((one) => [one, pluralRuleOf(one)])),
})

export const loadedLanguages = shallowReactive(new Set([BASE_LANGUAGE]))

/** A translation is laid over British English, so American English need hold only what differs. */
export async function loadLanguage(wanted: Language): Promise<void> {
  if (loadedLanguages.has(wanted)) return
  for (const part of [baseMessages, ...(await readTranslation(wanted))]) i18n.global.mergeLocaleMessage(wanted, part)
  loadedLanguages.add(wanted)
}

/** A printed page provides this, to have a language other than the screen's. */
export const PAGE_LANGUAGE: InjectionKey<Language> = Symbol('page language')

/** That of the page which is being drawn, or else of the screen. */
export function language(): Language {
  return (hasInjectionContext() && inject(PAGE_LANGUAGE, null)) || (i18n.global.locale.value as Language)
}

/** The language that is in use only because nobody has chosen one. Its dates and numbers stay the PC's. */
export const unchosenLanguage = ref<Language | null>(BASE_LANGUAGE)

const pcLocale = globalThis.navigator?.language ?? BASE_LANGUAGE
const formatLocales = Object.fromEntries(LANGUAGES.map((one) => [one, formatLocaleFor(one, pcLocale)]))

/** Undefined stands for the PC's own. */
export function formatLocale(): string | undefined {
  const current = language()
  return current === unchosenLanguage.value ? undefined : formatLocales[current]
}

/** A format is slow to make, so each is made once for a locale, and not at launch. */
export function byLocale<Format>(make: (locale: string | undefined) => Format): () => Format {
  const formats = new Map<string | undefined, Format>()
  return () => {
    const locale = formatLocale()
    const format = formats.get(locale) ?? make(locale)
    formats.set(locale, format)
    return format
  }
}
