import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { factOf } from '../../src/core/facts/fact'
import { responseTo } from '../../src/core/learning/typed-response'
import { rebuildPredictor } from '../../src/main/server/figures/predictor'
import { factHistory } from '../../src/main/server/figures/history'
import { editStudent } from '../../src/main/server/school/roster'
import { checksOf } from '../../src/main/server/figures/checks'
import { learnerOf } from '../../src/main/server/play/sittings'
import { classProgress } from '../support/figures'
import { DAY_MS, openSchool } from '../support/school'

function openDesk() {
  const school = openSchool()
  const { store } = school
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben'])
  const [studentId] = ids

  /** Saves answers such as `7x8=54`, where `?` is "I don't know" and nothing is a blank. Each miss is corrected. */
  async function sit(answers, { activity = 'practice', check = null, firstKeyMs = 2000 } = {}) {
    const sitting = { id: randomUUID(), classId, studentId, activity, check }
    const steps = answers.split(' ').map((text, index) => {
      const [fact, typed] = text.split('=')
      const response = responseTo(
        { kind: 'recall', fact: factOf(fact) },
        { '?': 'dont-know', '': 'blank' }[typed] ?? Number(typed),
      )
      const help = response.outcome === 'right' ? [] : [{ studentId, kind: 'correction', fact: response.fact }]
      return {
        sitting,
        number: index + 1,
        isLast: false,
        evidence: { responses: [{ ...response, studentId, firstKeyMs }], help },
      }
    })
    for (const step of steps) await school.saveStep(step)
    return steps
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

test('a step sent twice is saved once, and one out of turn or for another child is refused', async () => {
  const { saveStep, sit, count, ids } = openDesk()
  const [first, second] = await sit('7x8=56 2x2=4')
  await saveStep(second)
  expect(count('answers')).toBe(2)
  await expect(saveStep(first)).rejects.toThrow('moved on')
  await expect(saveStep({ ...second, number: 3, sitting: { ...second.sitting, studentId: ids[1] } })).rejects.toThrow(
    'someone else',
  )
})

test('in a sitting a second miss counts, and a right answer after its correction does not', async () => {
  const { store, sit, studentId } = openDesk()
  await sit('7x8=54 7x8=? 7x8=56')
  expect(factHistory(store, studentId, '7x8').map(({ standing }) => standing)).toEqual([
    'counted',
    'counted',
    'assisted',
  ])
})

test('the river grows for coming back and for putting a fact right, and never shrinks', async () => {
  const { sit, nextDay, learner } = openDesk()
  const days = ['2x2=5 2x3=5 2x4=5 2x5=5 2x6=5', '2x2=5 2x3=5 2x4=5 2x5=5 2x6=5', '2x2=4', '2x2=4', '2x2=5 2x2=5']
  const lives = []
  for (const answers of days) {
    await sit(answers)
    nextDay()
    lives.push(learner().riverLife)
  }
  expect(lives).toEqual([3, 4, 5, 6, 6])
})

test('a child is placed once, unless that sitting was left at its start', async () => {
  const { sit, learner } = openDesk()
  await sit('2x2=4')
  expect(learner().needsPlacement).toBe(true)
  await sit('2x2=4 2x3=6 2x4=8 2x5=10 2x6=12')
  expect(learner().needsPlacement).toBe(false)
})

test('speed allows for the child’s own typing, and never changes a state', async () => {
  const { store, sit, studentId, progress } = openDesk()
  await sit('7x8=56', { firstKeyMs: 4000 })
  await sit('6x7=42 6x6=35', { firstKeyMs: 4001 })
  expect(progress().speeds).toEqual({ '7x8': 'quick', '6x7': 'slow' })
  const { bands } = progress()
  editStudent(store, studentId, { typing: { firstKeyMs: 2500, totalMs: 5000 } })
  expect(progress().speeds).toEqual({ '7x8': 'quick', '6x7': 'quick' })
  editStudent(store, studentId, { quickMs: null })
  expect([progress().speeds, progress().bands]).toEqual([{}, bands])
})

test('checks are scored by counting, and one left early says so', async () => {
  const { store, sit, nextDay, studentId } = openDesk()
  const check = { activity: 'check', check: { kind: 'national', questionCount: 3 } }
  await sit('7x8=54 12x12=144 3x4=', check)
  nextDay()
  await sit('7x8=56', check)
  expect(checksOf(store, studentId)).toMatchObject([
    { day: '2026-03-10', right: 1, asked: 3, notAnswered: 1, questionCount: 3 },
    { day: '2026-03-11', right: 1, asked: 1, notAnswered: 0, questionCount: 3 },
  ])
})

test('the predictor learns from each step as a rebuild would', async () => {
  const { store, sit, learner } = openDesk()
  const chance = () => learner().knowledge.find(({ fact }) => fact === '7x8').lastingChance
  const before = chance()
  await sit('7x8=54 2x2=4 7x8=49')
  const after = learner()
  expect(chance()).toBeLessThan(before)
  rebuildPredictor(store)
  expect(learner()).toEqual(after)
})
