import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { knownTablesOf } from '../../src/core/learning/achievements'
import { classFactsOf, hardestNowOf, hardestOf, levelBy } from '../../src/core/learning/class-figures'
import { classTablesOf, lowestOf, sortedBy } from '../../src/core/learning/class-tables'
import { NO_FILTER } from '../../src/core/learning/filter'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { rowOf, typed } from '../support/progress'

const DECK = PRESETS.upTo10
const secure = (facts) => facts.map((fact) => `${fact}@1 ${fact}@2`).join(' ')
const sevens = (to) => range(2, to).map((b) => `7x${b}`)
const names = (children) => children.map(({ student }) => student.given).join(' ')

function withOwnSet(name, answers, ownSet) {
  const row = rowOf(name, answers, ownSet)
  return { ...row, student: { ...row.student, ownSet } }
}

const ROWS = [
  rowOf('Ada', secure(sevens(10))),
  rowOf('Ben', `${secure(sevens(7))} 7x8=54@2`),
  rowOf('Cy', ''),
  rowOf('Dev', `${secure(sevens(4))}`),
  rowOf('Eve', `${secure(sevens(4))} 7x9=54@2`),
  withOwnSet('Fay', secure(factsIn(PRESETS.twoFiveTen)), PRESETS.twoFiveTen),
  rowOf('Gus', '7x7@1'),
]
const { tables, children } = classTablesOf(ROWS, DECK)

test('each child stands somewhere on each table', () => {
  expect(tables).toEqual(range(2, 10))
  const onSevens = children.map((child) => child.tables.find(({ table }) => table === 7))
  expect(onSevens.map(({ known, needsWork, level }) => [known, needsWork, level])).toEqual([
    [9, 0, 'known'],
    [6, 1, 'most'],
    [0, 0, 'not-asked'],
    [3, 0, 'some'],
    [3, 1, 'some'],
    [3, 0, 'not-set'],
    [0, 0, 'few'],
  ])
  expect(children.map(({ tablesKnown }) => tablesKnown)).toEqual([1, 0, 0, 0, 0, 3, 0])
})

test('one child with the 12s brings their column, and a filter leaves one', () => {
  const rows = [ROWS[0], withOwnSet('Hal', secure(sevens(10)), PRESETS.upTo12)]
  expect(classTablesOf(rows, DECK).tables).toEqual(range(2, 12))
  const filtered = classTablesOf(rows, DECK, { ...NO_FILTER, table: 7 }).children
  expect(filtered.map((child) => child.tables)).toMatchObject([[{ known: 9, outOf: 9 }], [{ known: 9, outOf: 11 }]])
})

test('a child who has not been asked is neither lowest nor highest', () => {
  expect(names(sortedBy(children, 7))).toBe('Gus Eve Dev Fay Ben Ada Cy')
  expect(names(sortedBy(children, 7, true))).toBe('Ada Ben Dev Fay Eve Gus Cy')
  expect(names(sortedBy(children, 'tables', true))).toBe('Fay Ada Ben Dev Eve Gus Cy')
  expect(names(lowestOf(children))).toBe('Gus Eve Dev Ben Ada')
  expect(names(lowestOf([children[2], children[5]]))).toBe('')
})

test('a child who is right but slow does not come before one who is wrong', () => {
  const slowly = secure(sevens(10))
    .split(' ')
    .map((text) => ({ ...typed(text), firstKeyMs: 9000, totalMs: 9500 }))
  const both = classTablesOf([rowOf('Oscar', slowly), ROWS[4]], DECK).children
  expect(both[0].facts).toMatchObject({ known: 0, secure: 9, slow: 9 })
  expect(names(lowestOf(both))).toBe('Eve Oscar')
})

test('a table is known exactly when it earns its certificate', () => {
  const known = range(1, 30).flatMap((seed) => {
    const random = seededRandom(seed)
    const set = Object.values(PRESETS)[seed % 6]
    const row = withOwnSet('Ada', secure(factsIn(set).filter(() => random() < 0.93)), set)
    const shown = classTablesOf([row], DECK).children[0].tables.filter(({ level }) => level === 'known')
    expect(shown.map(({ table }) => table)).toEqual(knownTablesOf(row.progress, set))
    return shown
  })
  expect(known.length).toBeGreaterThan(30)
})

test('a fact that was missed and has been put right is no longer among the hardest', () => {
  const putRight = range(1, 6).map((n) => rowOf(`Child${n}`, '8x9=71@1 8x9=70@1 8x9@2 8x9@3 6x7@1'))
  const facts = classFactsOf([...putRight, rowOf('Ada', '8x9=63@3 6x7=41@3'), rowOf('Ben', '8x9@3 6x7=48@3')])
  expect(hardestOf(facts).map(({ fact, missedBy }) => [fact, missedBy.length])).toEqual([
    ['8x9', 7],
    ['6x7', 2],
  ])
  expect(hardestNowOf(facts).map(({ fact, missedBy }) => [fact, names(missedBy)])).toEqual([
    ['6x7', 'Ada Ben'],
    ['8x9', 'Ada'],
  ])
  const eightNines = facts.find(({ fact }) => fact === '8x9')
  expect([levelBy('ever', eightNines), levelBy('now', eightNines)]).toEqual(['hard', 'fair'])
})
