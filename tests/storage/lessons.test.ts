import { describe, expect, test } from 'vitest'
import { keyOf, productOf, spell } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { boardQuestions, confirmMarks, draftMarks } from '../../src/main/server/lessons/boards'
import { changeLesson, runCommand, stateOf } from '../../src/main/server/lessons/stage'
import { pastLessons, summaryOf } from '../../src/main/server/lessons/summary'
import { absentToday, openLesson, startLesson } from '../../src/main/server/lessons/lessons'
import { editStudent, enrol } from '../../src/main/server/school/roster'
import { eraseStudent } from '../../src/main/server/school/students'
import { DAY_MS, openSchool } from '../support/school'
import { practiceOf } from '../support/steps'

const NAMES = ['Ada', 'Ben', 'Cy', 'Dot']

/** Dot is absent. */
function openLessonOf(facts = ['6x7', '7x8']) {
  const school = openSchool()
  const { store, clock } = school
  const { classId, ids } = school.addClass('Otters', NAMES)
  const idOf = (name) => ids[NAMES.indexOf(name)]
  const lessonId = startLesson(store, { classId, facts, absentIds: [idOf('Dot')] }).id
  const summary = () => summaryOf(store, lessonId)
  const question = (index) => ({ lessonId, questionId: boardQuestions(store, lessonId).at(index).id })

  /** Takes presses such as `round`, `next` or `wrong`, and typed numbers. Gives the scene after them. */
  function press(...presses) {
    for (const one of presses) {
      clock.nowMs += 1000
      if (['teach', 'round', 'showMe'].includes(one)) runCommand(store, lessonId, { type: 'open', activity: one })
      else if (['next', 'back', 'skip', 'blank'].includes(one)) runCommand(store, lessonId, { type: one })
      else runCommand(store, lessonId, { type: 'mark', said: one })
    }
    return stateOf(store, lessonId).scene
  }

  async function practise(name, a, b) {
    const response = {
      studentId: idOf(name),
      kind: 'recall',
      fact: { a, b },
      shown: null,
      given: String(a * b),
      outcome: 'right',
    }
    await school.saveStep(practiceOf(classId, response.studentId, { responses: [response], help: [] }))
  }

  function tap(marks, { couldCopy = undefined, index = -1 } = {}) {
    const byId = Object.fromEntries(Object.entries(marks).map(([name, mark]) => [idOf(name), mark]))
    draftMarks(store, { ...question(index), marks: byId, couldCopy })
  }

  const answers = () =>
    summary()
      .answers.map(
        (one) =>
          `${NAMES[ids.indexOf(one.studentId)]} ${spell(one.fact)} ${one.outcome}${one.assisted ? ' assisted' : ''}`,
      )
      .sort()
  const change = (changes) => changeLesson(store, lessonId, changes)
  const confirm = (index = -1) => confirmMarks(store, question(index))
  return { ...school, classId, lessonId, idOf, summary, press, practise, tap, confirm, answers, change }
}

describe('a lesson', () => {
  test('takes the class’s answers while it runs, and not while paused or after its end', async () => {
    const { practise, change, answers, summary, idOf, press } = openLessonOf()
    await practise('Ada', 2, 3)
    change({ status: 'paused' })
    await practise('Ben', 2, 4)
    change({ status: 'running' })
    await practise('Ada', 2, 5)
    change({ status: 'ended' })
    await practise('Cy', 2, 6)
    expect(answers()).toEqual(['Ada 2x3 right', 'Ada 2x5 right'])
    expect(summary().notHeardIds).toEqual([idOf('Ben'), idOf('Cy')])
    expect(() => press('round')).toThrow('That lesson has ended')
  })

  test('left open yesterday has ended, and takes neither today’s answers nor today’s register', async () => {
    const { store, clock, classId, lessonId, practise, answers, press } = openLessonOf()
    press('round')
    clock.nowMs += DAY_MS
    await practise('Ada', 2, 3)
    expect(press('right')).toEqual({ name: 'ended' })
    expect([answers(), openLesson(store, classId), absentToday(store, classId)]).toEqual([[], null, []])
    expect(pastLessons(store, classId).map(({ id }) => id)).toEqual([lessonId])
    expect(startLesson(store, { classId, facts: [], absentIds: [] }).id).not.toBe(lessonId)
  })

  test('is started only once, however often she presses', () => {
    const { store, classId, lessonId } = openLessonOf()
    expect(startLesson(store, { classId, facts: [], absentIds: [] }).id).toBe(lessonId)
  })

  test('once ended, does not miss a child who joined the class later', () => {
    const { store, classId, change, summary } = openLessonOf()
    change({ status: 'ended' })
    enrol(store, classId, [{ given: 'Eve', family: '' }])
    expect(summary().students.map(({ given }) => given)).toEqual(NAMES)
    expect(summary().notHeardIds).toHaveLength(3)
  })

  test('carries on without a child who is erased in the middle of their turn', () => {
    const { store, press, summary } = openLessonOf()
    const { studentId } = press('showMe', 'next', 'round', 'right')
    eraseStudent(store, studentId)
    expect(press('round').studentId).not.toBe(studentId)
    expect(JSON.stringify(summary())).not.toContain(studentId)
  })

  test.each(['teach next', 'round', 'round right', 'showMe next', 'showMe next next'])(
    'after "%s", a latecomer or a pause leaves the projector as it is',
    (presses) => {
      const { press, change } = openLessonOf()
      const scene = press(...presses.split(' '))
      for (const changes of [{ absentIds: [] }, { status: 'paused' }, { status: 'running' }]) change(changes)
      expect(press()).toEqual(scene)
    },
  )

  test('a press on a blank screen brings it back, and marks nothing', () => {
    const { press, answers } = openLessonOf()
    const asking = press('round')
    expect(press('blank')).toEqual({ name: 'blank' })
    expect([press('right'), answers()]).toEqual([asking, []])
  })
})

test('Teach is help for those present, with the facts shown so far, that day only', async () => {
  const { store, clock, press, practise, answers, change } = openLessonOf()
  press('teach', 'round')
  change({ absentIds: [] })
  for (const name of ['Ada', 'Dot']) await practise(name, 7, 6)
  await practise('Ada', 7, 8)
  expect(answers()).toEqual(['Ada 7x6 right assisted', 'Ada 7x8 right', 'Dot 7x6 right'])
  expect(press('teach', ...Array(20).fill('next'))).toEqual({ name: 'taught' })
  expect(press('back')).toMatchObject({ number: 8, count: 8 })
  clock.nowMs += DAY_MS
  await practise('Ben', 6, 7)
  expect(store.get('SELECT assisted FROM answers ORDER BY sequence DESC').assisted).toBe(0)
})

describe('Round the class', () => {
  test('calls only those present, each from their own set, and records one answer a turn', () => {
    const { store, press, summary, idOf } = openLessonOf()
    const ownSet = { ...PRESETS.twoFiveTen, tables: [2] }
    editStudent(store, idOf('Ada'), { ownSet })
    const turns = range(1, 12).map(() => press('round', 'next', 'right', 'wrong'))
    expect(summary().answers.map(({ studentId, fact, outcome }) => ({ studentId, fact, outcome }))).toEqual(
      turns.map(({ studentId, fact }) => ({ studentId, fact, outcome: 'right' })),
    )
    const of = (name) => turns.filter(({ studentId }) => studentId === idOf(name))
    expect(NAMES.map((name) => of(name).length)).toEqual([4, 4, 4, 0])
    expect(factsIn(ownSet)).toEqual(expect.arrayContaining(of('Ada').map(({ fact }) => keyOf(fact))))
  })

  test('marks a typed answer by arithmetic, and shows the class the same either way', () => {
    const { press, summary } = openLessonOf()
    const product = productOf(press('round').fact)
    const afterMiss = press(product + 1)
    expect(summary().answers).toMatchObject([{ given: String(product + 1), outcome: 'wrong' }])
    expect(press('back', product)).toEqual(afterMiss)
    expect(summary().answers).toMatchObject([{ given: String(product), outcome: 'right', assisted: false }])
  })

  test('undo goes back through marks and skips, and a skip records nothing', () => {
    const { press, summary } = openLessonOf()
    const first = press('round')
    const second = press('dont-know', 'next')
    press('skip')
    expect(summary().answers).toHaveLength(1)
    expect(press('back')).toEqual(second)
    expect([press('back'), press('back'), summary().answers]).toEqual([first, first, []])
  })

  test('moves on from a child who is ticked absent, and says when nobody is left', () => {
    const { press, change, idOf } = openLessonOf()
    press('round')
    change({ absentIds: ['Ada', 'Ben', 'Cy'].map(idOf) })
    expect(press().studentId).toBe(idOf('Dot'))
    change({ absentIds: NAMES.map(idOf) })
    expect(press('right', 'next')).toEqual({ name: 'nobody' })
  })
})

describe('Show me', () => {
  test('records nothing until she confirms, and then the others present as right', () => {
    const { press, tap, confirm, answers, summary, idOf } = openLessonOf()
    press('showMe', 'next')
    tap({ Ben: 'wrong', Cy: 'blank' })
    expect(answers()).toEqual([])
    confirm()
    expect(answers()).toEqual(['Ada 6x7 right', 'Ben 6x7 wrong', 'Cy 6x7 blank'])
    expect(summary().notHeardIds).toEqual([idOf('Cy')])
  })

  test('marking again corrects and never doubles, and copying makes answers assisted', () => {
    const { press, tap, confirm, answers, count } = openLessonOf()
    press('showMe', 'next')
    tap({ Ben: 'wrong' })
    confirm()
    confirm()
    expect(count('answers')).toBe(3)
    tap({ Ben: 'right', Cy: 'away' })
    confirm()
    expect(answers()).toEqual(['Ada 6x7 right', 'Ben 6x7 right'])
    tap({}, { couldCopy: true })
    confirm()
    expect(answers()).toEqual(['Ada 6x7 right assisted', 'Ben 6x7 right assisted'])
  })

  test('marked next day, it counts as things stood when the boards went up', () => {
    const { clock, press, change, confirm, answers, summary } = openLessonOf()
    press('showMe', 'next', 'next', 'teach', 'next', 'next', 'next', 'next', 'showMe', 'next')
    change({ absentIds: [] })
    clock.nowMs += DAY_MS
    confirm(0)
    confirm(1)
    expect(answers()).toEqual(
      ['Ada', 'Ben', 'Cy'].flatMap((name) => [`${name} 6x7 right`, `${name} 7x8 right assisted`]),
    )
    expect(new Set(summary().answers.map(({ day }) => day))).toEqual(new Set([summary().lesson.day]))
  })

  test('a child who left keeps their answers, and one who was never there loses them', () => {
    const { press, change, confirm, answers, idOf } = openLessonOf()
    press('showMe', 'next')
    confirm()
    change({ absentIds: ['Ben', 'Cy', 'Dot'].map(idOf), neverHereIds: [idOf('Cy')] })
    expect(answers()).toEqual(['Ada 6x7 right', 'Ben 6x7 right'])
  })

  test('a fact can be skipped, and stepping back loses no marks', () => {
    const { press, confirm, answers } = openLessonOf()
    expect(press('showMe', 'skip', 'next').fact).toEqual({ a: 7, b: 8 })
    confirm()
    expect(press('next', 'next', 'back', 'back', 'back', 'back')).toMatchObject({ fact: { a: 7, b: 8 }, phase: 'show' })
    expect(answers()).toHaveLength(3)
  })
})
