import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { effortOf, knownTablesOf } from '../../src/core/learning/achievements'
import { COMMENT_LIMIT, commentOnPaper, roomLeftIn } from '../../src/core/learning/comment'
import { summarise } from '../../src/core/learning/fact-summary'
import { homeNoteOf } from '../../src/core/learning/home-note'
import { progressOf } from '../../src/core/learning/progress'
import { range } from '../../src/core/lists'
import { SEEDED } from '../support/games'

const OUTCOMES = { '+': 'right', '-': 'wrong', _: 'blank' }
const RECALL = { kind: 'recall', assisted: false, inSet: true, gameId: null, shown: null, given: null }

/** Each fact has one answer a day: + right, - wrong or _ blank. */
function child(answers, set = PRESETS.upTo10) {
  const summaries = Object.entries(answers).map(([fact, marks]) =>
    summarise(
      fact,
      [...marks].map((mark, day) => ({ ...RECALL, outcome: OUTCOMES[mark], day: `2026-03-${10 + day}` })),
    ),
  )
  return progressOf(factsIn(set), summaries)
}

const table = (a, to = 10) => Object.fromEntries(range(2, to).map((b) => [keyOf({ a, b }), '++']))

describe('a table certificate', () => {
  test.each([
    ['every fact secure', table(7), PRESETS.upTo10, [7]],
    ['secure again after a miss', { ...table(7), '7x8': '-++' }, PRESETS.upTo10, [7]],
    ['one fact right on one day only', { ...table(7), '7x8': '+' }, PRESETS.upTo10, []],
    ['one fact that has slipped', { ...table(7), '7x8': '++-' }, PRESETS.upTo10, []],
    ['one fact never asked', table(7, 9), PRESETS.upTo10, []],
    ['a fact switched off', table(7, 9), { ...PRESETS.upTo10, switchedOff: ['7x10'] }, []],
    ['a set that stops at 5', table(7, 5), { ...PRESETS.upTo10, upTo: 5 }, []],
    ['up to 10 in a set that goes to 12', table(7), PRESETS.upTo12, []],
    ['up to 12 in that set', table(7, 12), PRESETS.upTo12, [7]],
    ['no 0 or 1 in a set that has them', table(7), { ...PRESETS.upTo10, withZeroAndOne: true }, []],
    ['tables of an earlier set', { ...table(2), ...table(5) }, PRESETS.sixToNine, [2, 5]],
  ])('%s', (_name, answers, set, tables) => expect(knownTablesOf(child(answers, set), set)).toEqual(tables))
})

test('effort counts misses but no blanks, and a fact is put right only while it stays right', () => {
  const progress = child({ '2x2': '_', '2x3': '--', '2x4': '-+_', '2x5': '-+-', '2x6': '++', '2x7': '--+' })
  expect(effortOf(progress)).toEqual({ answers: 12, facts: 5, putRight: 1 })
})

describe('the note for home', () => {
  const noteOf = (answers, set = PRESETS.upTo10) => homeNoteOf({ student: {}, progress: child(answers, set) }, set)
  const chosen = (...given) => noteOf(...given).facts.map(({ fact, reason }) => `${fact} ${reason}`)

  test('claims nothing for a child with no answers, and starts on the easiest facts', () => {
    expect(noteOf({}).goodNews).toEqual([])
    expect(chosen({})).toEqual(['2x2 new', '2x10 new', '2x3 new'])
  })

  test('praises only the trying of a child who mostly missed', () => {
    expect(noteOf({ '7x8': '---', '2x2': '+' }).goodNews).toEqual([{ kind: 'tried', count: 4 }])
  })

  test('takes missed facts first, and none from outside the child’s set', () => {
    const answers = { '7x8': '-', '2x3': '--', '2x9': '+', '2x8': '++-' }
    expect(chosen(answers, PRESETS.twoFiveTen)).toEqual(['2x3 missed', '2x8 missed', '2x9 nearly'])
  })

  test('finds no fault with a child who has everything secure', () => {
    const { goodNews, facts } = noteOf(Object.assign({}, ...range(2, 10).map((a) => table(a))))
    expect(goodNews.map(({ kind }) => kind)).toEqual(['tables', 'secure', 'right'])
    expect(facts.map(({ reason }) => reason)).toEqual(['fresh', 'fresh', 'fresh'])
  })

  test('always has three different facts, and calls secure only what is', async () => {
    const facts = factsIn(PRESETS.upTo10)
    const anyAnswers = fc.dictionary(fc.constantFrom(...facts), fc.stringMatching(/^[-+_]{1,5}$/), { maxKeys: 45 })
    await fc.assert(
      fc.property(anyAnswers, (answers) => {
        const [note, { bands }] = [noteOf(answers), child(answers)]
        expect(new Set(note.facts.map(({ fact }) => fact)).size).toBe(3)
        for (const { fact, reason } of note.facts)
          expect(reason === 'missed' && !answers[fact].includes('-')).toBe(false)
        expect(note.goodNews.find(({ kind }) => kind === 'secure')?.count ?? 0).toBe(bands.secure)
      }),
      SEEDED,
    )
  })
})

describe('a comment', () => {
  test('is counted as a reader would count it', () => {
    expect(COMMENT_LIMIT - roomLeftIn(' Zoe\u0308\n\n 👩‍🏫 ')).toBe(5)
  })

  test('is printed whole at the limit, and shows where it was cut beyond it', () => {
    const full = '😀'.repeat(COMMENT_LIMIT)
    expect([roomLeftIn(full), commentOnPaper(full)]).toEqual([0, full])
    expect(commentOnPaper(`${full}!`)).toBe(`${'😀'.repeat(COMMENT_LIMIT - 1)}…`)
  })
})
