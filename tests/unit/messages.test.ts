import { expect, test } from 'vitest'
import { britishWordIn } from '../../scripts/messages/british'
import { faultsInEnglish, faultsInTranslation, readNotes } from '../../scripts/messages/faults'
import { messagesOf, translatedFolders } from '../../scripts/messages/files'
import { unusedAmong } from '../../scripts/messages/unused'

const english = messagesOf('en')

test('every English message is used and well formed', () => {
  expect(faultsInEnglish(english, readNotes())).toEqual([])
})

test.each(translatedFolders())('%s lacks nothing, and has the right values and plural forms', (language) => {
  expect(faultsInTranslation(language, messagesOf(language), english)).toEqual([])
})

test.each([
  ['fr', '{n} child | {n} children', '{n} enfant | {n} enfants', undefined],
  ['fr', '{n} left', '{n} restante | {n} restantes', undefined],
  ['fr', 'Hello', undefined, 'is missing'],
  ['fr', 'Hello, {name}', 'Bonjour, {nom}', 'has the values [{nom}], but needs [{name}]'],
  ['fr', '{n} child | {n} children', '{n} enfants', 'has 1 plural forms'],
  ['es', 'None | {n} child | {n} children', '{n} niño | {n} niños', 'has 2 plural forms, but needs 3'],
  ['es', 'Hello', 'Hola | Holas', 'has 2 plural forms, but needs 1'],
  ['es', 'Children', 'Niñ@s', 'has a stray'],
  ['en-US', 'Hello', undefined, undefined],
  ['en-US', 'Hello', 'Hello', 'is the same'],
  ['en-US', 'Colour a star', undefined, 'says "Colour"'],
])('in %s, "%s" as "%s" gives the fault: %s', (language, original, text, fault) => {
  const only = (words) => (words ? [{ key: 'a.b', path: 'en/a.json', text: words }] : [])
  const found = faultsInTranslation(language, only(text), only(original)).map((one) => one.fault)
  expect(found).toEqual(fault ? [expect.stringContaining(fault)] : [])
})

test('a story whose animals do not give its fact is refused', () => {
  const own = [{ key: 'stories.7x8', path: '', text: 'Kingfisher meets Owl. Along come Snail and Snake.' }]
  expect(faultsInTranslation('en-US', own, english)[0].fault).toBe(
    'names the animals 7 and 8, then 65, but needs 7 and 8, then 56',
  )
})

test('a key is unused unless the code names it, whole or in part', () => {
  const code = "t('a.one'); t(`b.${kind}.title`); new Problem('busy'); t(`problems.${code}`); `${x}.${y}`"
  const keys = ['a.one', 'a.two', 'b.x.title', 'b.x.text', 'problems.busy', 'problems.idle']
  expect(unusedAmong(keys, code)).toEqual(['a.two', 'b.x.text', 'problems.idle'])
})

test.each(['colour', 'Practising', 'Ten lots of {size}', 'maths', 'Year 4', 'Tick them'])('"%s" is British', (text) => {
  expect(britishWordIn(text)).toBeDefined()
})
