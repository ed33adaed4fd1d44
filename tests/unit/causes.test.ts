import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { causeOf, factMistakenFor } from '../../src/core/facts/cause'
import { parseFact } from '../../src/core/facts/fact'
import { classCausesOf } from '../../src/core/learning/class-figures'
import { range } from '../../src/core/lists'
import { MIXERS, plantedAnswers } from '../support/planted-class'
import { rowOf, typed } from '../support/progress'

test.each([
  ['7x0', 7, 'rule', null],
  ['7x1', 1, 'rule', null],
  ['1x7', 8, 'added', null],
  ['7x8', 15, 'added', null],
  ['7x8', 65, 'swapped', null],
  ['11x12', 123, 'swapped', null],
  ['6x7', 24, 'swapped', null],
  ['7x8', 49, 'step', '7x7'],
  ['8x7', 63, 'step', '7x9'],
  ['7x8', 48, 'step', '6x8'],
  ['7x8', 54, 'other-fact', '6x9'],
  ['3x9', 36, 'step', '4x9'],
  ['5x5', 36, 'other-fact', '6x6'],
  ['7x12', 88, 'other-fact', '8x11'],
  ['7x8', 55, 'near', null],
  ['7x8', 58, 'near', null],
  ['7x8', 59, null, null],
  ['7x8', 56, null, null],
  ['2x2', 4, null, null],
])('%s given as %i: %s', (fact, given, cause, other) => {
  expect([causeOf(parseFact(fact), given), factMistakenFor(parseFact(fact), given)]).toEqual([cause, other])
})

const foundIn = (answers) => {
  const { habits, confusions } = rowOf('Ada', answers).progress
  return [
    ...habits.map(({ cause, times, outOf }) => `${cause} ${times}/${outOf}`),
    ...confusions.map(({ fact, other, times, outOf }) => `${fact}~${other} ${times}/${outOf}`),
  ]
}

test.each([
  ['three on two days', '7x8=15@1 6x7=13@1 3x9=12@2', ['added 3/3']],
  ['three on one day', '7x8=15@1 6x7=13@1 3x9=12@1', []],
  ['two', '7x8=15@1 6x7=13@2', []],
  ['exactly half', '7x8=15@1 6x7=13@1 3x9=12@2 4x4=?@2 4x6=?@2 4x7=99@2', ['added 3/6']],
  ['under half', '7x8=15@1 6x7=13@1 3x9=12@2 4x4=?@2 4x6=?@2 4x7=99@2 4x8=?@3', []],
  ['a mix-up, either way round', '7x8=54@1 8x7=54@1 7x8=59@2 7x8@2 7x8=54@3', ['7x8~6x9 3/4']],
  ['a mix-up on one day', '7x8=54@1 8x7=54@1 7x8=54@1', []],
  ['a mix-up among many other misses', '7x8=54@1 7x8=54@2 7x8=54@3 3x3=?@1 3x4=?@1 3x5=?@1 3x6=?@1', ['7x8~6x9 3/3']],
  [
    'a mix-up is no habit as well',
    range(1, 9)
      .map((day) => `7x8=54@${day}`)
      .join(' '),
    ['7x8~6x9 9/9'],
  ],
  ['adding on one fact is no mix-up', '7x8=15@1 7x8=15@2 7x8=15@3', ['added 3/3']],
  ['steps that luck would give', '7x8=49@1 6x7=36@1 3x9=24@2 4x4=?@2 4x6=?@2', []],
  ['steps that luck would not', '7x8=49@1 6x7=36@1 3x9=24@2 4x8=36@2 9x9=72@2', ['step 5/5']],
])('%s', (_, answers, found) => expect(foundIn(answers)).toEqual(found))

test('only counted misses make a habit, and naming 6×8 for 14 is adding too', () => {
  const adding = ['7x8=15@1', '7x8=15@2', '7x8=15@3'].map(typed)
  expect(foundIn(adding.map((answer) => ({ ...answer, gameId: 'one game' })))).toEqual([])
  expect(foundIn(adding.map((answer) => ({ ...answer, kind: 'match', shown: 15 })))).toEqual([])
  const named = { ...typed('6x8=14@4'), kind: 'reverse', shown: 14, given: '6x8' }
  expect(foundIn([...adding.slice(1), named])).toEqual(['added 3/3'])
})

test.each(range(1, 10))('the habits planted in simulated class %i are found, and no others', (seed) => {
  const rows = [...Map.groupBy(parse(plantedAnswers(seed), { columns: true }), ({ given }) => given)].map(
    ([name, lines]) =>
      rowOf(
        name,
        lines.map((line) => ({
          ...typed(`${line.fact}=${line.answer}@${line.time.slice(8, 10)}`),
          firstKeyMs: Number(line.first_key_ms),
        })),
      ),
  )
  const { habits, confusions, slow } = classCausesOf(rows)
  const namesOf = (children) => children.map(({ student }) => student.given)
  expect(habits.map(({ cause, children }) => [cause, namesOf(children)])).toEqual([
    ['added', ['Ada']],
    ['swapped', ['Ben']],
  ])
  expect(confusions.map(({ fact, other, children }) => [fact, other, namesOf(children)])).toEqual([
    ['7x8', '6x9', MIXERS],
  ])
  expect(namesOf(slow)).toEqual(['Oscar'])
})
