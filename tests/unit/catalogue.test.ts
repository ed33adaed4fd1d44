import { expect, test } from 'vitest'
import { createApp } from 'vue'
import { leavesOf } from '../../scripts/messages/files'
import { i18n, locales, t } from '../../src/renderer/locales'

const CATALOGUES = {
  words: import.meta.glob('../../src/renderer/locales/en/*.json', { eager: true, import: 'default' }),
  problems: import.meta.glob('../../src/api/problems/en/*.json', { eager: true, import: 'default' }),
}

test.each(Object.entries(CATALOGUES))('no two files of %s share a key, so joining them loses nothing', (_, files) => {
  const keys = Object.values(files).flatMap(Object.keys)
  expect(keys.length).toBeGreaterThan(20)
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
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

test('no message of the catalogue, in a template or in code, shows a large number ungrouped', () => {
  const { $t } = createApp({}).use(locales).config.globalProperties
  const texts = leavesOf(i18n.global.getLocaleMessage('en-GB')).flatMap(({ key, text: message }) => {
    const names = message.match(/(?<=\{)\w+(?=\})/g)
    return names ? $t(key, Object.fromEntries(names.map((name) => [name, 123_456]))) : []
  })
  expect($t).toBe(t)
  expect(texts.length).toBeGreaterThan(300)
  expect(texts.filter((text) => text.includes('123456') || !text.includes((123_456).toLocaleString()))).toEqual([])
})
