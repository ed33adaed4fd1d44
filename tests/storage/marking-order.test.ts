import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { factOf, keyOf, productOf } from '../../src/core/facts/fact'
import { PRESETS, withTables } from '../../src/core/facts/fact-set'
import { responseTo } from '../../src/core/learning/typed-response'
import { localDay } from '../../src/main/server/local-day'
import { factHistory } from '../../src/main/server/figures/history'
import { boardQuestions, confirmMarks, draftMarks } from '../../src/main/server/lessons/boards'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { runCommand } from '../../src/main/server/lessons/stage'
import { markSheet } from '../../src/main/server/paper/marks'
import { getSet } from '../../src/main/server/paper/sets'
import { classPlan, classProgress, classTrends, makeSheets } from '../support/figures'
import { DAY_MS, openSchool } from '../support/school'
import { practiceOf } from '../support/steps'

const FACTS = ['2x7', '3x7', '4x7']
const NAMES = ['Ada', 'Ben']

/** A class whose boards and sheets wait to be marked: `showMe` and `sheet` each give the marking to be done. */
function classroom() {
  const { store, clock, addClass, saveStep } = openSchool()
  const { classId, ids } = addClass('Otters', NAMES, withTables(PRESETS.upTo10, { tables: [7], upTo: 5 }))
  const tick = () => (clock.nowMs += 60_000)

  function project(fact, activity, nexts) {
    const lessonId = startLesson(store, { classId, facts: [fact], absentIds: [] }).id
    for (const command of [{ type: 'open', activity }, ...Array(nexts).fill({ type: 'next' })]) {
      tick()
      runCommand(store, lessonId, command)
    }
    return lessonId
  }

  return {
    store,
    ids,
    tick,
    nextDay: () => void (clock.nowMs += DAY_MS),
    teach: (fact) => void project(fact, 'teach', 0),
    async practise(key, marks) {
      tick()
      const fact = factOf(key)
      const given = (mark) => (mark === 'blank' ? mark : productOf(fact) + Number(mark === 'wrong'))
      const responses = ids.map((studentId, i) => ({
        ...responseTo({ kind: 'recall', fact }, given(marks[i])),
        studentId,
      }))
      const help = ids.flatMap((studentId, i) => (marks[i] === 'wrong' ? { studentId, kind: 'correction', fact } : []))
      for (const id of ids) {
        const own = (list) => list.filter(({ studentId }) => studentId === id)
        await saveStep(practiceOf(classId, id, { responses: own(responses), help: own(help) }))
      }
    },
    showMe(fact, marks) {
      const lessonId = project(fact, 'showMe', 2)
      const { id: questionId } = boardQuestions(store, lessonId).at(-1)
      const asked = store.get('SELECT a, b FROM lesson_questions WHERE id = ?', questionId)
      const mark = (given = marks) => {
        draftMarks(store, { lessonId, questionId, marks: Object.fromEntries(ids.map((id, i) => [id, given[i]])) })
        confirmMarks(store, { lessonId, questionId })
      }
      return Object.assign(mark, { asked: keyOf(asked) })
    },
    sheet(fact, marks, seed) {
      tick()
      const order = { classId, studentIds: ids, isShared: true, count: 10, withMissingNumbers: false, seed }
      const set = getSet(store, makeSheets(store, { ...order, focus: [...FACTS, '5x7', '7x7'] }).setId)
      const day = localDay(clock.nowMs)
      return (wasFirst) =>
        set.sheets.forEach(({ id, questions }, i) => {
          const given = questions.map((question) => (keyOf(question.fact) === fact ? marks[i] : 'right'))
          markSheet(store, { sheetId: id, marks: given, day, wasFirst })
        })
    },
    figures() {
      const named = JSON.stringify([
        classProgress(store, classId).map(({ progress }) => progress),
        classTrends(store, classId),
        classPlan(store, classId),
      ])
      return JSON.parse(ids.reduce((text, id, i) => text.replaceAll(id, NAMES[i]), named))
    },
  }
}

const standingsOf = ({ store, ids }, child, fact) =>
  factHistory(store, ids[child], fact).map(({ activity, standing }) => `${activity} ${standing}`)

test.each(['at once', 'afterwards'])(
  'an answer that follows a Show me reveal is helped, when marked %s',
  async (when) => {
    const room = classroom()
    const mark = room.showMe('3x7', ['wrong', 'right'])
    if (when === 'at once') mark()
    await room.practise('3x7', ['right', 'right'])
    if (when === 'afterwards') mark()
    for (const child of [0, 1]) expect(standingsOf(room, child, '3x7')).toEqual(['showMe counted', 'practice assisted'])
  },
)

test('a sheet stands after the day’s other work, unless she says that it came first', () => {
  const room = classroom()
  const mark = room.sheet('3x7', ['right', 'right'], 1)
  room.teach('3x7')
  room.nextDay()
  mark()
  expect(standingsOf(room, 0, '3x7')).toEqual(['paper assisted', 'paper assisted'])
  mark(true)
  expect(standingsOf(room, 0, '3x7')).toEqual(['paper counted', 'paper counted'])
  mark(false)
  expect(standingsOf(room, 0, '3x7')).toEqual(['paper assisted', 'paper assisted'])
})

const marks = fc.array(fc.constantFrom('right', 'right', 'wrong', 'blank'), { minLength: 2, maxLength: 2 })
const event = (...types) =>
  fc.record({ type: fc.constantFrom(...types), fact: fc.constantFrom(...FACTS), marks, delay: fc.nat(12) })
/** Sheets are done before the rest of a day's work or after it, and she says which if she marks them late. */
const days = fc.array(
  fc.record({
    first: fc.array(event('sheet'), { maxLength: 1 }),
    work: fc.array(event('teach', 'practise', 'practise', 'showMe', 'showMe'), { maxLength: 5 }),
    last: fc.array(event('sheet'), { maxLength: 2 }),
  }),
  { minLength: 1, maxLength: 3 },
)

async function figuresAfter(history, isLate) {
  const room = classroom()
  const events = history.flatMap(({ first, work, last }) => [
    ...first.map((one) => ({ ...one, wasFirst: true })),
    ...work,
    ...last,
    { type: 'nextDay', delay: 0 },
  ])
  let waiting = []
  const asked = []
  for (const [index, { type, fact, marks, delay, wasFirst }] of events.entries()) {
    const mark = await room[type](fact, marks, index)
    if (mark?.asked) asked.push(mark.asked)
    if (mark)
      waiting.push({
        due: index + (isLate ? delay : 0),
        mark: () => (type === 'sheet' ? mark(isLate ? wasFirst : undefined) : mark()),
      })
    for (const { mark } of waiting.filter(({ due }) => due === index).reverse()) {
      room.tick()
      mark()
    }
    waiting = waiting.filter(({ due }) => due > index)
  }
  for (const { mark } of waiting.reverse()) mark()
  const figures = room.figures()
  room.store.close()
  return { asked, figures }
}

test('the same events give the same figures, whenever and in whatever order they are marked', async () => {
  await fc.assert(
    fc.asyncProperty(days, async (history) => {
      const [atOnce, late] = [await figuresAfter(history, false), await figuresAfter(history, true)]
      // Show me chooses a question from what has been marked so far, and another question is another event.
      fc.pre(atOnce.asked.join() === late.asked.join())
      expect(late.figures).toEqual(atOnce.figures)
    }),
    { seed: 12, numRuns: 60 },
  )
})
