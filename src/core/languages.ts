/** Each is named as its own speakers name it. The app offers those that have a folder of messages. */
export const LANGUAGE_NAMES = {
  'en-GB': 'English (UK)',
  'en-US': 'English (US)',
  es: 'Español',
  fr: 'Français',
} as const
export type Language = keyof typeof LANGUAGE_NAMES
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as [Language, ...Language[]]

/** The messages are written in it first, in the folders named `en`. */
export const BASE_LANGUAGE: Language = 'en-GB'

/** A child's own screens, and what goes home. */
export const PURPOSES = ['screen', 'home'] as const
export type Purpose = (typeof PURPOSES)[number]

export interface Languages {
  /** Null until the teacher chooses one. */
  desk: Language | null
  /** The tags that the teacher's PC asks for, best first. */
  pc: string[]
  /** A child who has none follows the desk. */
  students: Partial<Record<string, Partial<Record<Purpose, Language>>>>
}

/** The first of the wanted tags that is offered, with or without its region. Other kinds of English get the British. */
export function languageFor(wanted: readonly string[], offered: readonly Language[]): Language | undefined {
  const candidates = wanted.flatMap((tag) => [tag, tag.replace(/-.*/, '').replace(/^en$/, BASE_LANGUAGE)])
  return candidates.flatMap((tag) => offered.filter((language) => language === tag))[0]
}

/** How a language writes dates and numbers on this PC: Spanish as in Mexico, on a PC there. */
export function formatLocaleFor(language: Language, pcLocale: string): string {
  if (languageFor([pcLocale], LANGUAGES) === language) return pcLocale
  const [region = ''] = /-[A-Z]{2}$/.exec(pcLocale) ?? []
  return language.includes('-') ? language : language + region
}
