import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { isMarkEarned } from '../../src/core/learning/mark'
import { knowledgeFrom } from '../../src/core/learning/practice/knowledge'
import { CHECK_KINDS, DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { seededRandom } from '../../src/core/random'
import { askNext } from '../../src/core/sittings/practice'
import { firstStep, isFinished, takeStep, viewOf } from '../../src/core/sittings/sitting'
import { rightAnswerIn, typing } from '../support/sitting-views'

const SET = factsIn(PRESETS.upTo10)
const KNOWLEDGE = SET.map((fact) => knowledgeFrom({ fact, chance: 0.6, lastingChance: 0.5, slowness: 0 }, undefined))
const PRACTICE = { activity: 'practice', isAtStation: false }
const CHOICES = [{ activity: 'animals' }, { activity: 'learn', table: 7 }, PRACTICE, { activity: 'check' }]

/** Runs the rules as the server does, keeping the state as JSON between steps. */
function sit(choice, { seed = 1, check = 'own-timed', ...changes } = {}) {
  const learning = { ...DEFAULT_LEARNING, check }
  const usual = {
    set: SET,
    learning,
    stationMinutes: 2,
    hasTimeLimits: true,
    needsWarmUp: false,
    needsPlacement: false,
  }
  const random = seededRandom(seed)
  const sitting = { state: null, view: null, nowMs: 0, secondsAtWork: 0, take, answer }
  function keep(step) {
    const { state } = step
    const next = state.activity === 'practice' ? askNext(state, KNOWLEDGE, '2026-03-10', sitting.secondsAtWork) : state
    sitting.state = JSON.parse(JSON.stringify(next))
    sitting.view = viewOf(sitting.state)
    return step
  }
  function take(action) {
    const step = takeStep(sitting.state, action, { nowMs: sitting.nowMs, random })
    return step && keep(step)
  }
  function answer(offBy = 0) {
    const right = rightAnswerIn(sitting.view)
    return take(
      right === null ? { type: sitting.view.part === 'still-there' ? 'here' : 'next' } : typing(right + offBy),
    )
  }
  keep(firstStep(choice, { ...usual, ...changes }, seed))
  return sitting
}

const anyDeed = fc.record({
  waitMs: fc.oneof({ weight: 5, arbitrary: fc.nat(7000) }, fc.nat(20_000)),
  action: fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(0, 0, 1) },
    fc.constantFrom('dont-know', 'blank', 'next', 'here').map((type) => ({ type })),
    fc.boolean().map((isOwn) => ({ type: 'pause', isOwn })),
    fc.nat(999).map((typed) => typing(typed)),
  ),
})
const anyDeeds = fc.array(anyDeed, { maxLength: 120, size: 'max' })

/** A number is how far off the child's answer is. */
function perform(sitting, { waitMs, action }) {
  sitting.nowMs += waitMs
  sitting.secondsAtWork += waitMs / 1000
  return typeof action === 'number' ? sitting.answer(action) : sitting.take(action)
}

test('whatever a screen sends, evidence is of the question that it had, rightly marked, and the sitting can end', async () => {
  const settings = fc.record({
    seed: fc.integer(),
    check: fc.constantFrom(...CHECK_KINDS),
    needsWarmUp: fc.boolean(),
    needsPlacement: fc.boolean(),
  })
  const property = fc.property(fc.constantFrom(...CHOICES), settings, anyDeeds, (choice, setting, deeds) => {
    const sitting = sit(choice, setting)
    for (const deed of deeds) {
      const before = sitting.view
      const step = perform(sitting, deed)
      if (isFinished(before)) expect([sitting.view, step?.help]).toEqual([before, undefined])
      if (!step?.response) continue
      expect(step.response.fact).toEqual(
        before.fact ?? before.card?.fact ?? { a: before.question.a, b: before.question.b },
      )
      expect(isMarkEarned(step.response)).toBe(true)
      // An answer that is on show is help, and nothing else is.
      const { part, fact, card, score } = sitting.view
      const onShow =
        score?.toLearn ?? (part === 'correction' ? [fact] : card?.side.startsWith('look') ? [card.fact] : [])
      expect((step.help ?? []).map((help) => help.fact)).toEqual(onShow)
    }
    sitting.secondsAtWork = 1000
    for (let left = 200; left > 0 && !isFinished(sitting.view); left -= 1) sitting.answer()
    expect(isFinished(sitting.view)).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})

test('in a timed check no mark comes after 9 s, and no timing from a question that was seen before', async () => {
  const property = fc.property(
    fc.integer(),
    fc.constantFrom('national', 'own-timed'),
    anyDeeds,
    (seed, check, deeds) => {
      const sitting = sit({ activity: 'check' }, { seed, check })
      const showings = []
      for (const deed of deeds) {
        const hadQuestion = sitting.view.fact !== null
        const response = perform(sitting, deed)?.response
        if (!hadQuestion && sitting.view.fact) showings.push({ key: keyOf(sitting.view.fact), atMs: sitting.nowMs })
        if (!response) continue
        expect(sitting.nowMs - showings.at(-1).atMs).toBeLessThanOrEqual(9000)
        if (showings.filter(({ key }) => key === keyOf(response.fact)).length > 1)
          expect(response.firstKeyMs).toBeUndefined()
      }
    },
  )
  await fc.assert(property, { seed: 2, numRuns: 100 })
})

test('until its score, a check looks the same to a child who is right and one who is wrong', () => {
  const [right, wrong] = [sit({ activity: 'check' }), sit({ activity: 'check' })]
  while (!isFinished(right.view)) {
    expect(wrong.view).toEqual(right.view)
    expect([right.answer().isPraised, wrong.answer(1).isPraised]).toEqual([undefined, undefined])
  }
  expect([right.view.score.right, wrong.view.score.right]).toEqual([25, 0])
})

test('a check’s view has no question before it is asked, and then that one alone', () => {
  const sitting = sit({ activity: 'check' })
  const gap = { activity: 'check', part: 'practice', isTimed: true, isPausedOften: false, wasLate: false, score: null }
  expect(sitting.view).toEqual({ ...gap, progress: { done: 0, all: 3 }, fact: null })
  sitting.answer()
  expect(sitting.view).toEqual({ ...gap, progress: { done: 0, all: 3 }, fact: sitting.state.run.practice[0] })
  expect(sitting.take({ type: 'dont-know' })).toBeNull()
})

test('a missing factor is not in the view, and copying the result is no answer', () => {
  const sitting = sit(PRACTICE)
  sitting.state.stage.question = { kind: 'reverse', fact: { a: 6, b: 7 }, purpose: 'due' }
  const question = { kind: 'reverse', a: 6, result: 42 }
  expect(viewOf(sitting.state)).toEqual({ activity: 'practice', part: 'question', question, lastRight: null })
  expect(sitting.take(typing(42))).toBeNull()
  expect(sitting.take(typing(9)).response).toMatchObject({ kind: 'reverse', shown: 42, given: '9', outcome: 'wrong' })
  expect([sitting.take(typing(7)), sitting.take(typing(42)).response]).toEqual([null, undefined])
})

test.each([
  ['as it was', [], { firstKeyMs: 900, totalMs: 1400 }, 900],
  ['after a pause', [{ type: 'pause', isOwn: false }], { firstKeyMs: 900, totalMs: 1400 }, null],
  ['over two minutes', [], { firstKeyMs: 900, totalMs: 120_001 }, null],
  ['with its first key after its end', [], { firstKeyMs: 900, totalMs: 899 }, null],
])('a timing %s', (_, before, timing, firstKeyMs) => {
  const sitting = sit(PRACTICE)
  before.forEach(sitting.take)
  expect(sitting.take({ ...typing(rightAnswerIn(sitting.view)), timing }).response.firstKeyMs).toBe(firstKeyMs)
  expect(sitting.answer().response.firstKeyMs).toBe(900)
})

test('the warm-up takes the middle of five fair copies, without the first, and no miscopy', () => {
  const sitting = sit(PRACTICE, { needsWarmUp: true })
  const copy = (ms) => sitting.take(typing(sitting.view.number, ms)).typing
  expect([sitting.answer(1), copy(9000), copy(200_000)]).toEqual([null, undefined, undefined])
  expect([500, 600, 700, 800, 9000].map(copy).at(-1)).toEqual({ firstKeyMs: 700, totalMs: 1200 })
  expect(sitting.view.part).toBe('question')
})

test.each([
  ['a placed child', { needsPlacement: false }, false, 179, 'question'],
  ['a placed child', { needsPlacement: false }, false, 180, 'done'],
  ['placement', { needsPlacement: true }, false, 9999, 'question'],
  ['placement', { needsPlacement: true }, true, 164, 'question'],
  ['placement', { needsPlacement: true }, true, 165, 'done'],
])('%s %o, at the station %s, after %i s: %s', (_, setting, isAtStation, seconds, part) => {
  const sitting = sit({ ...PRACTICE, isAtStation }, setting)
  sitting.secondsAtWork = seconds
  sitting.answer()
  expect(sitting.view.part).toBe(part)
})

test.each([
  [224, 'question'],
  [225, 'done'],
])('a missed fact that is due back after %i s of 180: %s', (seconds, part) => {
  const sitting = sit(PRACTICE)
  for (const offBy of [1, 0]) sitting.answer(offBy)
  sitting.secondsAtWork = seconds
  sitting.answer()
  expect(sitting.view.part).toBe(part)
})

test('an animal that is missed says hello again, and is asked for again at the end', () => {
  const sitting = sit({ activity: 'animals' })
  while (sitting.view.task.kind !== 'find') sitting.answer()
  const { digit, lineUp } = sitting.view.task
  expect([new Set(lineUp).size, lineUp.includes(digit)]).toEqual([4, true])
  sitting.take({ type: 'dont-know' })
  expect(sitting.view).toMatchObject({ task: { kind: 'meet-again', digit }, progress: { done: 11, all: 20 } })
  expect(sitting.state.queue.at(-1)).toMatchObject({ kind: 'find', digit })
})

test('a card that is face up takes no answer', () => {
  const sitting = sit({ activity: 'learn', table: 7 })
  expect([sitting.view.card, sitting.take(typing(14))]).toEqual([{ fact: { a: 7, b: 2 }, side: 'look' }, null])
})
