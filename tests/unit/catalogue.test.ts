import { expect, test } from 'vitest'
import { createApp } from 'vue'
import { i18n, locales, t } from '../../src/renderer/locales'
import { languageFor, messagesFrom } from '../../src/renderer/locales/catalogue'

const CATALOGUES = {
  words: import.meta.glob('../../src/renderer/locales/en/*.json', { eager: true, import: 'default' }),
  problems: import.meta.glob('../../src/api/problems/en/*.json', { eager: true, import: 'default' }),
}

test.each(Object.entries(CATALOGUES))('no two files of %s share a key, so joining them loses nothing', (_, files) => {
  const keys = Object.values(files).flatMap(Object.keys)
  expect(keys.length).toBeGreaterThan(20)
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

test('a new folder is a new language, used where the PC asks for it', () => {
  const messages = messagesFrom(
    { './en/a.json': { yes: 'Yes' }, './fr/a.json': { yes: 'Oui' }, './fr/b.json': { no: 'Non' } },
    { '../problems/fr/a.json': { busy: 'Occupé' } },
  )
  expect(messages.fr).toEqual({ yes: 'Oui', no: 'Non', problems: { busy: 'Occupé' } })
  const chosenFor = (...wanted) => languageFor(wanted, Object.keys(messages))
  expect([chosenFor('cy', 'fr-CA', 'en'), chosenFor('en-GB', 'fr'), chosenFor('de')]).toEqual(['fr', 'en', 'en'])
})

test('a large number in any message is grouped, and still chooses the plural', () => {
  const [right, outOf] = [3602, 4032].map((number) => number.toLocaleString())
  expect(right).not.toBe('3602')
  expect(t('progress.score', { right: 3602, outOf: 4032 })).toBe(`${right} of ${outOf}`)
  expect([1, 999, 4032].map((count) => t('copy.answerCount', count))).toEqual([
    '1 answer',
    '999 answers',
    `${outOf} answers`,
  ])
})

function leavesOf(tree: object, path = ''): [key: string, message: string][] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? [[path + name, value]] : leavesOf(value, `${path}${name}.`),
  )
}

test('no message of the catalogue, in a template or in code, shows a large number ungrouped', () => {
  const { $t } = createApp({}).use(locales).config.globalProperties
  const texts = leavesOf(i18n.global.getLocaleMessage('en')).flatMap(([key, message]) => {
    const names = message.match(/(?<=\{)\w+(?=\})/g)
    return names ? $t(key, Object.fromEntries(names.map((name) => [name, 123_456]))) : []
  })
  expect($t).toBe(t)
  expect(texts.length).toBeGreaterThan(300)
  expect(texts.filter((text) => text.includes('123456') || !text.includes((123_456).toLocaleString()))).toEqual([])
})
