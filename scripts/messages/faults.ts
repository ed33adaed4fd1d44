import { readFileSync } from 'node:fs'
import { cutAtWords } from '../../src/core/facts/animal-words'
import { LANGUAGES } from '../../src/core/languages'
import { range } from '../../src/core/lists'
import { pluralFormsOf } from '../../src/core/plurals'
import { britishWordIn } from './british'
import type { Message } from './files'
import { unusedAmong } from './unused'

/** Where a message belongs, and what is wrong with it. */
export interface Fault {
  path: string
  key: string
  fault: string
}

/** By key, or by the start of several keys. Nothing in the app reads them. */
export const readNotes = (): Record<string, string> =>
  JSON.parse(readFileSync('src/renderer/locales/translator-notes.json', 'utf8'))

export const isAbout = (noted: string, key: string) => key === noted || key.startsWith(`${noted}.`)

/** Only a command says this, and commands speak English. */
const NOT_TRANSLATED = 'problems.badCommand'
/** Its value is for a programmer, and is in English. */
const WITHOUT_DETAIL = 'problems.badRequest'

const LITERAL = /\{'[^']*'\}/g
const formsOf = (text: string) => text.replace(LITERAL, '').split('|')
const valuesOf = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort().join(' ')

function syntaxFault(text: string): string | undefined {
  if (/[{}@]/.test(text.replace(LITERAL, '').replace(/\{\w+\}/g, ''))) return "has a stray {, } or @; write it as {'@'}"
  return formsOf(text).some((form) => form.trim() === '') ? 'is empty, or has an empty form' : undefined
}

function pluralFault(text: string, english: string, language: string): string | undefined {
  const needed = pluralFormsOf(language).length
  const [has, inEnglish] = [formsOf(text).length, formsOf(english).length]
  const isCounted = /\{(n|count)\}/.test(english)
  const allowed = [isCounted ? [1, needed, needed + 1] : [1], [needed, needed + 1], [needed + 1]][inEnglish - 1] ?? []
  return allowed.includes(has) ? undefined : `has ${has} plural forms, but needs ${allowed.join(' or ')}`
}

function valuesFault(key: string, text: string, english: string, isVariant: boolean): string | undefined {
  const wanted = key === WITHOUT_DETAIL && !isVariant ? '' : valuesOf(english)
  return valuesOf(text) === wanted ? undefined : `has the values [${valuesOf(text)}], but needs [${wanted}]`
}

/** A story's first sentence names just its factors, and the rest names the digits of the result, in order. */
function storyFault(key: string, texts: Map<string, string>): string | undefined {
  const [, a, b] = /^stories\.(\d)x(\d)$/.exec(key) ?? []
  if (!a || !b) return undefined
  const spellings = range(0, 9).map((digit) => texts.get(`animals.${digit}.spellings`) ?? '')
  const digitsIn = (text = '') => cutAtWords(text, spellings).flatMap(({ digit }) => digit ?? [])
  const [opening, ...rest] = (texts.get(key) ?? '').split(/(?<=[.!?]) /)
  const found = `${[...new Set(digitsIn(opening))].sort().join(' and ')}, then ${digitsIn(rest.join(' ')).join('')}`
  const wanted = `${a === b ? a : `${a} and ${b}`}, then ${Number(a) * Number(b)}`
  return found === wanted ? undefined : `names the animals ${found}, but needs ${wanted}`
}

const faultsOf = ({ path, key }: Message, ...faults: (string | false | undefined)[]): Fault[] =>
  faults.flatMap((fault) => (fault ? { path, key, fault } : []))

export function faultsInEnglish(english: Message[], notes: Record<string, string>): Fault[] {
  const keys = english.map(({ key }) => key)
  const unused = new Set(unusedAmong(keys))
  const strayNotes = Object.keys(notes).filter((noted) => !keys.some((key) => isAbout(noted, key)))
  return [
    ...english.flatMap((message) =>
      faultsOf(
        message,
        unused.has(message.key) && 'is not used',
        syntaxFault(message.text),
        formsOf(message.text).length > 3 && 'has more than three plural forms',
      ),
    ),
    ...strayNotes.map((key) => ({ path: 'translator-notes.json', key, fault: 'has a note, but no message' })),
  ]
}

/** A variant of English holds only what differs. Any other language holds every message. */
export function faultsInTranslation(language: string, own: Message[], english: Message[]): Fault[] {
  if (!LANGUAGES.some((one) => one === language))
    return [{ path: language, key: '', fault: 'is not named in src/core/languages.ts' }]
  const isVariant = language.startsWith('en-')
  const originals = new Map(english.map((message) => [message.key, message.text]))
  const texts = new Map([...english, ...own].map(({ key, text }) => [key, text]))
  const lastOf = new Map(own.map((message) => [message.key, message]))

  const wrong = own.flatMap((message) => {
    const { key, text } = message
    const original = originals.get(key)
    if (original === undefined) return faultsOf(message, 'is not a message of British English')
    return faultsOf(
      message,
      lastOf.get(key) !== message && 'is in two files',
      isVariant && text === original && 'is the same as in British English',
      syntaxFault(text),
      valuesFault(key, text, original, isVariant),
      pluralFault(text, original, language),
      storyFault(key, texts),
    )
  })
  const missing = english.flatMap(({ path, key, text }) => {
    const british = language === 'en-US' && britishWordIn(texts.get(key) ?? '')
    return faultsOf(
      { path: path.replace('/en/', `/${language}/`), key, text },
      british && `says "${british}", which is British: ${JSON.stringify(texts.get(key))}`,
      !isVariant && !lastOf.has(key) && key !== NOT_TRANSLATED && `is missing: ${JSON.stringify(text)}`,
    )
  })
  return [...wrong, ...missing]
}
