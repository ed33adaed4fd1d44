import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { tablesOffered, withTableToggled } from '../../src/core/learning/table-picks'
import { termOf, weekFactsIn, weekOf, withBreakAt } from '../../src/core/learning/weeks'
import { tableSlidesOf } from '../../src/core/lesson/table-slides'
import { range } from '../../src/core/lists'

test('a weekend belongs to the week ahead', () => {
  expect(['2026-03-09', '2026-03-13', '2026-03-14', '2026-03-15'].map(weekOf)).toEqual([
    '2026-03-09',
    '2026-03-09',
    '2026-03-16',
    '2026-03-16',
  ])
})

test('a set has a week’s table only if it has the table, and not just where it crosses others', () => {
  expect(weekFactsIn(PRESETS.twoFiveTen, [7])).toEqual([])
  expect(weekFactsIn(PRESETS.twoFiveTen, [5, 7])).toHaveLength(9)
  expect(weekFactsIn({ ...PRESETS.upTo10, switchedOff: ['7x8'] }, [7])).toHaveLength(8)
  expect(weekFactsIn({ ...PRESETS.upTo10, tables: range(2, 9), switchedOn: ['10x10'] }, [10])).toHaveLength(9)
})

test('a term runs over New Year, and a break puts back every later week, gaps and all', () => {
  const weeks = [...termOf('2025-12-22', [3, 4], 1), ...termOf('2026-01-12', [8], 2)]
  expect(
    withBreakAt(weeks, '2025-12-29')
      .map(({ monday, tables }) => `${monday} ${tables}`)
      .sort(),
  ).toEqual(['2025-12-29 ', '2026-01-05 4', '2026-01-12 ', '2026-01-19 8', '2026-01-26 8'])
})

test.each([10, 12])('a stick of %i is built from what is on it already, and ends bare', (upTo) => {
  const slides = tableSlidesOf('stick', 7, upTo)
  const asked = slides.filter(({ focus, shown }) => focus && !shown.includes(focus.lots))
  expect(asked.map(({ focus }) => focus.lots).sort((a, b) => a - b)).toEqual(range(1, upTo))
  for (const { focus, shown } of asked) {
    const { name, of, by } = focus.link
    expect({ one: 1, ten: 10, double: of * 2, half: of / 2, plus: of + by, minus: of - by }[name]).toBe(focus.lots)
    expect(shown).toEqual(expect.arrayContaining([of, by].filter(Boolean)))
  }
  expect(slides.at(-1).shown).toEqual([])
})

test('one press picks a table, and the next drops all of it that is in no other picked table', () => {
  const offered = factsIn(PRESETS.upTo10)
  const after = (...presses) => presses.reduce((picked, table) => withTableToggled(picked, offered, table), ['3x4'])
  expect(after(7)).toEqual(['3x4', '2x7', '3x7', '4x7', '5x7', '6x7', '7x7', '7x8', '7x9', '7x10'])
  expect(after(7, 7)).toEqual(['3x4'])
  expect(after(7, 8, 7).sort()).toEqual(after(8).sort())
  expect(tablesOffered(factsIn(PRESETS.twoFiveTen))).toEqual([2, 5, 10])
})
