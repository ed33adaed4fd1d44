import type { I18nOptions } from 'vue-i18n'

/** By path. A file's folder names its language, and no two files of a language share a top-level key. */
type Files = Record<string, object>

export function messagesFrom(words: Files, problems: Files): NonNullable<I18nOptions['messages']> {
  const languageOf = (path: string) => path.split('/').at(-2) ?? ''
  const joined = (files: Files, language: string) =>
    Object.assign({}, ...Object.entries(files).flatMap(([path, file]) => (languageOf(path) === language ? file : [])))
  const languages = [...new Set(Object.keys(words).map(languageOf))]
  return Object.fromEntries(
    languages.map((language) => [language, { ...joined(words, language), problems: joined(problems, language) }]),
  )
}

/** The first of the PC's languages that is offered, with or without its region. */
export function languageFor(wanted: readonly string[], offered: readonly string[]): string {
  return wanted.flatMap((tag) => [tag, tag.replace(/-.*/, '')]).find((tag) => offered.includes(tag)) ?? 'en'
}
