import { describe, expect, test } from 'vitest'
import { NO_FILTER } from '../../src/core/learning/filter'
import { boardQuestions, confirmMarks } from '../../src/main/server/lessons/boards'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { runCommand } from '../../src/main/server/lessons/stage'
import { correct, correctionsIn, undoCorrection } from '../../src/main/server/record/corrections'
import { markSheet, unmarkSheet } from '../../src/main/server/paper/marks'
import { getSet } from '../../src/main/server/paper/sets'
import { openPc } from '../support/copies'
import { classProgress, makeSheets, occasionsIn } from '../support/figures'

const NAMES = ['Ada', 'Ben', 'Cy']

/** Ada's sheet of 20 questions, on two PCs whose clocks agree. */
function sheetOnTwoPcs() {
  const a = openPc()
  const { classId, ids } = a.addClass('Otters', NAMES)
  const idOf = (name) => ids[NAMES.indexOf(name)] ?? null
  const order = { classId, studentIds: [ids[0]], isShared: false, count: 20, focus: [], withMissingNumbers: false }
  const { sheets, days } = getSet(a.store, makeSheets(a.store, { ...order, seed: 1 }).setId)
  const pcs = [a, a.clone()]

  const teacherAt = (pc) => {
    const later = () => {
      for (const { clock } of pcs) clock.nowMs += 60_000
      return pc.store
    }
    return {
      mark(missCount) {
        const marks = sheets[0].questions.map((_, index) => (index < missCount ? 'wrong' : 'right'))
        markSheet(later(), { sheetId: sheets[0].id, marks, day: days.first })
      },
      unmark: () => unmarkSheet(later(), sheets[0].id),
      move(from, to) {
        const { id } = occasionsIn(pc.store, classId, NO_FILTER, 10).find((one) => one.studentIds.includes(idOf(from)))
        correct(later(), { classId, occasionId: id, studentId: idOf(from), toStudentId: idOf(to) })
      },
      undo: () => undoCorrection(later(), correctionsIn(pc.store, classId)[0].id),
    }
  }

  /** Merges both ways, and gives each child's score, which must be the same on both PCs. */
  async function scores() {
    const before = pcs[0].clone()
    await pcs[0].merge(pcs[1])
    await pcs[1].merge(before)
    const [one, other] = pcs.map(({ store }) =>
      classProgress(store, classId).flatMap(({ student }) => {
        const answers = store.all('SELECT outcome FROM kept_answers WHERE student_id = ?', student.id)
        const right = answers.filter(({ outcome }) => outcome === 'right')
        return answers.length > 0 ? [`${student.given} ${right.length} of ${answers.length}`] : []
      }),
    )
    expect(other).toEqual(one)
    expect(classProgress(pcs[1].store, classId)).toEqual(classProgress(pcs[0].store, classId))
    return one
  }
  return { a: teacherAt(pcs[0]), b: teacherAt(pcs[1]), scores }
}

test('a sheet that is marked and moved to Ben on both PCs gives him 20 answers, as last marked', async () => {
  const { a, b, scores } = sheetOnTwoPcs()
  a.mark(1)
  a.move('Ada', 'Ben')
  b.mark(2)
  b.move('Ada', 'Ben')
  expect(await scores()).toEqual(['Ben 18 of 20'])
})

describe('a sheet that both PCs have as marked', () => {
  type Story = (a, b) => unknown
  const STORIES: [string, Story, string[]][] = [
    ['marked again on B, then moved on A', (a, b) => [b.mark(2), a.move('Ada', 'Ben')], ['Ben 18 of 20']],
    ['moved on A, then marked again on B', (a, b) => [a.move('Ada', 'Ben'), b.mark(2)], ['Ben 18 of 20']],
    ['moved on A, then struck out on B', (a, b) => [a.move('Ada', 'Ben'), b.move('Ada', null)], []],
    ['struck out on B, then moved on A', (a, b) => [b.move('Ada', null), a.move('Ada', 'Ben')], ['Ben 19 of 20']],
    ['moved to Ben on both', (a, b) => [a.move('Ada', 'Ben'), b.move('Ada', 'Ben')], ['Ben 19 of 20']],
    ['moved to Ben on A, then to Cy on B', (a, b) => [a.move('Ada', 'Ben'), b.move('Ada', 'Cy')], ['Cy 19 of 20']],
    [
      'moved on both, then undone on A',
      (a, b) => [a.move('Ada', 'Ben'), b.move('Ada', 'Cy'), a.undo()],
      ['Ada 19 of 20'],
    ],
    ['marked again on B, then unmarked on A', (a, b) => [b.mark(2), a.unmark()], []],
    ['unmarked on A, then marked again on B', (a, b) => [a.unmark(), b.mark(2)], ['Ada 18 of 20']],
  ]

  test.each(STORIES)('%s', async (_, story, expected) => {
    const { a, b, scores } = sheetOnTwoPcs()
    a.mark(1)
    await scores()
    story(a, b)
    expect(await scores()).toEqual(expected)
  })

  test('goes back to Ada with its later marks when the move is undone after the merge', async () => {
    const { a, b, scores } = sheetOnTwoPcs()
    a.mark(1)
    await scores()
    b.mark(2)
    a.move('Ada', 'Ben')
    await scores()
    b.undo()
    expect(await scores()).toEqual(['Ada 18 of 20'])
  })
})

test('two children who were wrongly joined each get their board back when the join is undone', () => {
  const pc = openPc()
  const { classId, ids } = pc.addClass('Otters', ['Ada', 'Ben'])
  const lessonId = startLesson(pc.store, { classId, facts: ['6x7'], absentIds: [] }).id
  for (const command of [{ type: 'open', activity: 'showMe' }, { type: 'next' }])
    runCommand(pc.store, lessonId, command)
  confirmMarks(pc.store, { lessonId, questionId: boardQuestions(pc.store, lessonId)[0].id })
  const answerCounts = () => ids.map((id) => pc.count(`kept_answers WHERE student_id = '${id}'`))
  pc.join('students', ids)
  expect(answerCounts()).toEqual([1, 0])
  pc.unjoin('students', ids)
  expect(answerCounts()).toEqual([1, 1])
})
