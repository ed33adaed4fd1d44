import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import cards from '../../src/renderer/locales/en/cards.json'
import { RIVER_LIFE } from '../../src/renderer/ui/river-life/things'
import { root } from '../support/files'

function heightOverWidth(kind: string): number {
  const picture = readFileSync(join(root, 'src/renderer/ui/river-life/pictures', `${kind}.svg`), 'utf8')
  return Number(/viewBox="0 0 100 (\d+)"/.exec(picture)?.[1]) / 100
}

test('every kind has a name, and every name a kind', () => {
  expect(new Set(RIVER_LIFE.map(({ kind }) => kind))).toEqual(new Set(Object.keys(cards.riverLife)))
})

test('every thing is on the screen, and clear of the heading and the buttons', () => {
  for (const { kind, x, y, width } of RIVER_LIFE) {
    // Things take the largest share of the width in a 4:3 window.
    const reach = (width * 0.75) / 2
    const isCentral = x + reach > 25 && x - reach < 75
    const where = `${kind} at ${x}, ${y}`
    expect(y - width * heightOverWidth(kind), where).toBeGreaterThanOrEqual(isCentral ? 14 : 0)
    expect(y, where).toBeLessThanOrEqual(isCentral ? 84 : 100)
    expect(Math.abs(x - 50) + reach, where).toBeLessThanOrEqual(50)
  }
})
