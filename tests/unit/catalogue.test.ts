import { expect, test } from 'vitest'

const CATALOGUES = {
  words: import.meta.glob('../../src/renderer/locales/en/*.json', { eager: true, import: 'default' }),
  problems: import.meta.glob('../../src/api/problems/en/*.json', { eager: true, import: 'default' }),
}

test.each(Object.entries(CATALOGUES))('no two files of %s share a key, so joining them loses nothing', (_, files) => {
  const keys = Object.values(files).flatMap(Object.keys)
  expect(keys.length).toBeGreaterThan(20)
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})
