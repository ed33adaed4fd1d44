import { expect, test } from 'vitest'
import { cutAtWords } from '../../src/core/facts/animal-words'
import { formatLocaleFor, languageFor, LANGUAGES } from '../../src/core/languages'
import { pluralRuleOf } from '../../src/core/plurals'

test.each([
  [['cy', 'fr-CA', 'en'], 'fr'],
  [['en-US', 'es'], 'en-US'],
  [['en-AU', 'en-US'], 'en-GB'],
  [['es-419'], 'es'],
  [['de'], undefined],
])('a PC that asks for %s gets %s', (wanted, language) => {
  expect(languageFor(wanted, LANGUAGES)).toBe(language)
})

test.each([
  ['es', 'es-MX', 'es-MX'],
  ['es', 'en-US', 'es-US'],
  ['fr', 'de', 'fr'],
  ['en-GB', 'en-US', 'en-GB'],
  ['en-GB', 'en-NZ', 'en-NZ'],
  ['en-US', 'en-GB', 'en-US'],
] as const)('%s on a PC set to %s writes dates as %s', (language, pcLocale, locale) => {
  expect(formatLocaleFor(language, pcLocale)).toBe(locale)
})

test.each([
  ['en-GB', 2, [1, 0, 1, 1, 1]],
  ['en-GB', 3, [0, 1, 2, 2, 2]],
  ['es', 2, [1, 0, 1, 1, 1]],
  ['fr', 2, [0, 0, 1, 1, 1]],
  ['fr', 3, [0, 1, 2, 2, 2]],
  ['pl', 3, [2, 0, 1, 2, 2]],
  ['pl', 4, [0, 1, 2, 3, 3]],
])('%s with %i forms picks these for 0, 1, 2, 5 and a million', (language, formCount, places) => {
  expect([0, 1, 2, 5, 1e6].map((count) => pluralRuleOf(language)(count, formCount))).toEqual(places)
})

test.each([
  ['L’écureuil suit le cygne.', ['écureuil 0', 'cygne 1']],
  ['Écureuil, Cygnes et Martin-pêcheur', ['Écureuil 0', 'Cygnes 1', 'Martin-pêcheur 2']],
  ['¡Cygne cygne!', ['Cygne 1', 'cygne 1']],
  ['un cygneé, décygne', []],
])('the animals of "%s" are found, and no letter is lost', (text, animals) => {
  const pieces = cutAtWords(text, ['écureuil', 'cygne, cygnes', 'martin-pêcheur'])
  expect(pieces.flatMap((piece) => (piece.digit === null ? [] : `${piece.text} ${piece.digit}`))).toEqual(animals)
  expect(pieces.map((piece) => piece.text).join('')).toBe(text)
})
