import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { stepToSave } from '../../src/api/routes/released'
import { factOf } from '../../src/core/facts/fact'
import { responseTo } from '../../src/core/learning/typed-response'
import { rebuildPredictor } from '../../src/main/server/figures/predictor'
import { factHistory } from '../../src/main/server/figures/history'
import { editStudent } from '../../src/main/server/school/roster'
import { checksOf } from '../../src/main/server/play/checks'
import { learnerOf, saveStep } from '../../src/main/server/play/sittings'
import { classProgress } from '../support/figures'
import { DAY_MS, openSchool } from '../support/school'

function openDesk() {
  const school = openSchool()
  const { store } = school
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben'])
  const [studentId] = ids

  /** Saves answers such as `7x8=54`, where `?` is "I don't know" and nothing is a blank. Each miss is corrected. */
  function sit(answers, { activity = 'practice', check = null, firstKeyMs = 2000 } = {}) {
    const sitting = { id: randomUUID(), classId, studentId, activity, check }
    return answers.split(' ').map((text, index) => {
      const [fact, typed] = text.split('=')
      const response = responseTo(
        { kind: 'recall', fact: factOf(fact) },
        { '?': 'dont-know', '': 'blank' }[typed] ?? Number(typed),
      )
      const help = response.outcome === 'right' ? [] : [{ studentId, kind: 'correction', fact: response.fact }]
      const step = stepToSave.parse({
        sitting,
        number: index + 1,
        isLast: false,
        evidence: { responses: [{ ...response, studentId, firstKeyMs }], help },
      })
      saveStep(store, step)
      return step
    })
  }
  const nextDay = () => (school.clock.nowMs += DAY_MS)
  return {
    ...school,
    ids,
    studentId,
    sit,
    nextDay,
    learner: () => learnerOf(store, classId, studentId),
    progress: () => classProgress(store, classId)[0].progress,
  }
}

test('a step sent twice is saved once, and one out of turn or for another child is refused', () => {
  const { store, sit, count, ids } = openDesk()
  const [first, second] = sit('7x8=56 2x2=4')
  saveStep(store, second)
  expect(count('answers')).toBe(2)
  expect(() => saveStep(store, first)).toThrow('moved on')
  expect(() => saveStep(store, { ...second, number: 3, sitting: { ...second.sitting, studentId: ids[1] } })).toThrow(
    'someone else',
  )
})

test('in a sitting a second miss counts, and a right answer after its correction does not', () => {
  const { store, sit, studentId } = openDesk()
  sit('7x8=54 7x8=? 7x8=56')
  expect(factHistory(store, studentId, '7x8').map(({ standing }) => standing)).toEqual([
    'counted',
    'counted',
    'assisted',
  ])
})

test('the river grows for coming back and for putting a fact right, and never shrinks', () => {
  const { sit, nextDay, learner } = openDesk()
  const days = ['2x2=5 2x3=5 2x4=5 2x5=5 2x6=5', '2x2=5 2x3=5 2x4=5 2x5=5 2x6=5', '2x2=4', '2x2=4', '2x2=5 2x2=5']
  const lives = days.map((answers) => {
    sit(answers)
    nextDay()
    return learner().riverLife
  })
  expect(lives).toEqual([3, 4, 5, 6, 6])
})

test('a child is placed once, unless that sitting was left at its start', () => {
  const { sit, learner } = openDesk()
  sit('2x2=4')
  expect(learner().needsPlacement).toBe(true)
  sit('2x2=4 2x3=6 2x4=8 2x5=10 2x6=12')
  expect(learner().needsPlacement).toBe(false)
})

test('speed allows for the child’s own typing, and never changes a state', () => {
  const { store, sit, studentId, progress } = openDesk()
  sit('7x8=56', { firstKeyMs: 4000 })
  sit('6x7=42 6x6=35', { firstKeyMs: 4001 })
  expect(progress().speeds).toEqual({ '7x8': 'quick', '6x7': 'slow' })
  const { bands } = progress()
  editStudent(store, studentId, { typing: { firstKeyMs: 2500, totalMs: 5000 } })
  expect(progress().speeds).toEqual({ '7x8': 'quick', '6x7': 'quick' })
  editStudent(store, studentId, { quickMs: null })
  expect([progress().speeds, progress().bands]).toEqual([{}, bands])
})

test('checks are scored by counting, and one left early says so', () => {
  const { store, sit, nextDay, studentId } = openDesk()
  const check = { activity: 'check', check: { kind: 'national', questionCount: 3 } }
  sit('7x8=54 12x12=144 3x4=', check)
  nextDay()
  sit('7x8=56', check)
  expect(checksOf(store, studentId)).toMatchObject([
    { day: '2026-03-10', right: 1, asked: 3, notAnswered: 1, questionCount: 3 },
    { day: '2026-03-11', right: 1, asked: 1, notAnswered: 0, questionCount: 3 },
  ])
})

test('the predictor learns from each step as a rebuild would', () => {
  const { store, sit, learner } = openDesk()
  const chance = () => learner().knowledge.find(({ fact }) => fact === '7x8').lastingChance
  const before = chance()
  sit('7x8=54 2x2=4 7x8=49')
  const after = learner()
  expect(chance()).toBeLessThan(before)
  rebuildPredictor(store)
  expect(learner()).toEqual(after)
})
