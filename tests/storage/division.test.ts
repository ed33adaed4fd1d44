import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { keyOf, resultOf } from '../../src/core/facts/fact'
import { PRESETS } from '../../src/core/facts/fact-set'
import { classFactsOf, commonWrongNumbers, notPractising } from '../../src/core/learning/class-figures'
import { NO_FILTER } from '../../src/core/learning/filter'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { requireWhole } from '../../src/main/server/database/checked-copy'
import { countAgain } from '../../src/main/server/figures/count-again'
import { summariesOf } from '../../src/main/server/figures/summaries'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { boardQuestions, confirmMarks } from '../../src/main/server/lessons/boards'
import { answerQuestion } from '../../src/main/server/lessons/everyone'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { questionOnScreens, runCommand, stateOf } from '../../src/main/server/lessons/stage'
import { markSheet } from '../../src/main/server/paper/marks'
import { getSet } from '../../src/main/server/paper/sets'
import { createSampleClass } from '../../src/main/server/school/sample-class'
import { ignore, openPc } from '../support/copies'
import { makeSheets } from '../support/figures'
import { answersFile } from '../support/files'
import { SEEDED } from '../support/games'
import { DAY_MS } from '../support/school'
import { openRoom } from '../support/sittings'
import { stepOf } from '../support/steps'

const DECK = { ...PRESETS.upTo10, withDivision: true }
const DIVIDING = { ...NO_FILTER, operation: 'divide' }

function otters(pc = openPc()) {
  const { classId, ids } = pc.addClass('Otters', ['Ada'], DECK)
  const [studentId] = ids
  const rowOf = async (filter?) => (await pc.window.call('progress.ofClass', { classId, studentId, filter }))[0]
  return {
    ...pc,
    classId,
    studentId,
    rowOf,
    divisions: async () => (await rowOf(DIVIDING)).progress,
    /** Each text is one day's answers. */
    async onDays(...days) {
      for (const answers of days) {
        await pc.answer(classId, studentId, answers)
        pc.clock.nowMs += DAY_MS
      }
    },
    read: (text) => importAnswers(pc.store, pc.folder.write('answers.csv', text)),
    exported: () => [...exportAnswers(pc.store)].join(''),
  }
}

const logOf = (store) =>
  store
    .all('SELECT * FROM kept_answers ORDER BY sequence')
    .map(
      ({ kind, fact, shown, outcome, assisted }) => `${kind} ${fact} ${shown} ${outcome}${assisted ? ' assisted' : ''}`,
    )

test('a division has its own state, speed, help, causes and history', async () => {
  const { onDays, divisions, rowOf, window, studentId } = otters()
  await onDays('7d8=49 7x8=56 8d7=7 6d9=9', '7x8=56 8d7=48 6d9=9 3d4=9 3d4=5')
  const progress = await divisions()
  expect(progress.bands).toEqual({ secure: 1, 'getting-there': 0, 'needs-work': 2, 'not-asked': 42 })
  expect(progress.speeds).toEqual({ '6d9': 'quick' })
  expect(progress).toMatchObject({ accuracy: { right: 2, outOf: 5 }, afterHelp: { right: 1, outOf: 2 } })
  expect(progress.reasons).toMatchObject({ subtracted: 3, 'step-along': 1, unexplained: 0 })
  expect(progress.habits).toMatchObject([{ cause: 'subtracted', times: 3, outOf: 4 }])
  expect((await rowOf()).progress).toMatchObject({ accuracy: { right: 2, outOf: 2 }, bands: { secure: 1 }, habits: [] })

  const found = (query) => window.call('progress.answers', { studentIds: [studentId], ...query })
  expect((await found({ filter: DIVIDING, reason: 'subtracted' })).total).toBe(3)
  expect((await found({})).total).toBe(2)
  expect(await window.call('progress.history', { studentId, fact: '7d8' })).toHaveLength(3)
})

test('a child who has only divided this week is practising', async () => {
  const { onDays, rowOf } = otters()
  await onDays('7d8=8')
  expect(notPractising([await rowOf()], '2026-03-11')).toEqual([])
})

test('adding any divisions leaves every multiplication figure as it was', async () => {
  const factor = fc.constantFrom(2, 7, 8)
  const event = fc.record({
    isDivision: fc.boolean(),
    a: factor,
    b: factor,
    offBy: fc.constantFrom(0, 0, 1, 7, null),
    isCheck: fc.boolean(),
    daysLater: fc.constantFrom(0, 0, 1),
  })

  async function figuresAfter(events, withDivisions) {
    const { store, clock, window, classId, studentId, saveStep, rowOf } = otters()
    store.db.pragma('synchronous = OFF')
    for (const { isDivision, a, b, offBy, isCheck, daysLater } of events) {
      clock.nowMs += daysLater * DAY_MS + 5000
      if (isDivision && !withDivisions) continue
      const text = isDivision ? `${a}d${b}=${b + offBy}` : `${a}x${b}=${a * b + offBy}`
      const step = stepOf(classId, studentId, text, { check: isCheck ? { kind: 'own-timed', questionCount: 1 } : null })
      if (offBy === null) Object.assign(step.evidence.responses[0], { given: null, outcome: 'blank' })
      await saveStep(step)
    }
    const figures = async () => ({
      progress: (await rowOf()).progress,
      filtered: (await rowOf({ ...NO_FILTER, from: '2026-03-11', activity: 'practice' })).progress,
      trend: await window.call('progress.trend', { classId, studentId }),
      plan: await window.call('progress.plan', { classId }),
      answers: (await window.call('progress.answers', { studentIds: [studentId] })).answers,
    })
    const kept = await figures()
    store.transaction(() => countAgain(store, [studentId], ignore))
    expect(await figures()).toEqual(kept)
    // Ids and a row's place in the log differ from run to run.
    const aside = ['lastOtherDay', 'sequence', 'orderMs', 'avatar']
    return JSON.stringify(kept, (name, value) => (aside.includes(name) ? undefined : value), 1).replace(
      /"[\w-]{36}"/g,
      '',
    )
  }

  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 10, maxLength: 30 }), async (events) => {
      expect(await figuresAfter(events, true)).toBe(await figuresAfter(events, false))
    }),
    { ...SEEDED, numRuns: 8, endOnFailure: true },
  )
})

test('the switch and the figures come through a merge, a rebuild and the answers file', async () => {
  const here = otters()
  const { classId, studentId } = here
  await here.window.call('classes.setDeck', { classId, deck: PRESETS.upTo10 })
  const there = here.clone()
  there.clock.nowMs += DAY_MS
  await there.window.call('classes.setDeck', { classId, deck: DECK })
  await there.answer(classId, studentId, '7d8=49 8d7=8 8d7=7 2d2=2 7x8=56')
  const [{ progress }] = await there.window.call('progress.ofClass', { classId, studentId, filter: DIVIDING })
  expect(progress.answerCount).toBe(4)

  here.clock.nowMs += 2 * DAY_MS
  await here.merge(there)
  expect(await here.divisions()).toEqual(progress)
  requireWhole(here.store.db)

  const elsewhere = openPc()
  elsewhere.clock.nowMs = here.clock.nowMs
  const file = elsewhere.folder.write('answers.csv', here.exported())
  expect(here.exported()).toContain(',divide,8x7,56,7,1,')
  await importAnswers(elsewhere.store, file)
  const summariesIn = ({ store }) => summariesOf(store, studentId, 'both')
  expect(summariesIn(elsewhere)).toEqual(summariesIn(here))
  expect(await importAnswers(elsewhere.store, file)).toMatchObject({ answers: 0, alreadyThere: 5 })
})

const fileOf = (cells) => answersFile(`Otters,Ada,,2026-03-02T15:00:00Z,check,${cells},,`)

test.each([
  ['divide,7x8,56,8,1', 'divide 7d8 56 right'],
  ['Divide,8 × 7,,7,1', 'divide 7d8 56 right'],
  ['divide,7x8,56,7,0', 'divide 7d8 56 wrong'],
  ['divide,7x0,0,0,1', 'divide 0d7 0 right'],
  ['divide,7x8,56,,0', 'divide 7d8 56 blank'],
])('the answers file reads %s', async (cells, logged) => {
  const { read, store, divisions } = otters()
  await read(fileOf(cells))
  expect(logOf(store)).toEqual([logged])
  expect((await divisions()).timeOuts).toBe(Number(logged.endsWith('blank')))
})

test.each([
  ['divide,0x7,0,7,1', 'nothing is divided by 0'],
  ['divide,7x8,54,8,1', 'should be 56'],
  ['divide,7x8,56,7,1', '56 ÷ 7 is 8'],
  ['divide,7x8,56,8,0', '56 ÷ 7 is 8'],
  ['divide,56/7,56,8,1', 'such as 7x8 for 56 ÷ 7'],
  ['divide,13x2,26,2,1', 'in the tables'],
])('the answers file refuses %s', async (cells, detail) => {
  await expect(otters().read(fileOf(cells))).rejects.toMatchObject({
    message: expect.stringContaining(detail),
  })
})

test('Learn shows each division of a table before it asks it', async () => {
  const { sit, store } = openRoom({ deck: { ...DECK, tables: [7], upTo: 5 } })
  const screen = await sit({ activity: 'learn', table: 7, isDivision: true })
  while (screen.view.card) await (screen.view.card.side === 'covered' ? screen.answer() : screen.send('next'))
  expect(new Set(logOf(store))).toEqual(new Set(range(2, 5).map((b) => `divide ${b}d7 ${7 * b} right assisted`)))
})

test('practice corrects a missed division with its own result', async () => {
  const { sit, store, clock, classId, ids, saveStep } = openRoom({ deck: { ...DECK, tables: [], switchedOn: ['7x8'] } })
  for (let turn = 0; turn < 2; turn++) {
    await saveStep(stepOf(classId, ids[0], '7x8=56'))
    clock.nowMs += DAY_MS
  }
  const screen = await sit({ activity: 'practice', isAtStation: false })
  while (screen.view.question?.kind !== 'divide') await screen.answer()
  expect(screen.view.question).toEqual({ kind: 'divide', a: expect.toBeOneOf([7, 8]), result: 56 })
  expect(await screen.answer(1)).toMatchObject({ part: 'correction', fact: { isDivision: true } })
  expect((await screen.answer()).part).toBe('question')
  expect(store.all('SELECT fact FROM help')).toEqual([{ fact: '7d8' }])
})

test('a lesson teaches a division, and asks it on boards, on screens and round the class', () => {
  const { store, classId, studentId } = otters()
  store.run('UPDATE classes SET deck_json = ?', JSON.stringify({ ...DECK, tables: [], switchedOn: ['7x8'] }))
  const lesson = startLesson(store, { classId, facts: ['7x8'], absentIds: [] })
  function press(...presses) {
    for (const one of presses) runCommand(store, lesson.id, one.type ? one : { type: 'open', activity: one })
    return stateOf(store, lesson.id).scene
  }
  const [next, skip] = [{ type: 'next' }, { type: 'skip' }]

  expect(keyOf(press('showMe', skip, next).fact)).toBe('7d8')
  confirmMarks(store, { lessonId: lesson.id, questionId: boardQuestions(store, lesson.id)[0].id })

  const { fact } = press('everyone', skip)
  answerQuestion(store, classId, { studentId, questionId: questionOnScreens(store, lesson).id, given: fact.b })

  const chance = vi.spyOn(Math, 'random').mockImplementation(seededRandom(1))
  onTestFinished(() => chance.mockRestore())
  let turn = press('round')
  for (let tries = 0; tries < 50 && !turn.fact.isDivision; tries++) turn = press(skip)
  press({ type: 'mark', said: 56 })
  expect(logOf(store)).toEqual(['divide 7d8 56 right', 'divide 7d8 56 right', 'divide 7d8 56 wrong'])

  expect(press('teach', next, next, next, next).slide).toEqual({
    fact: { a: 7, b: 8, isDivision: true },
    look: 'array',
  })
})

test('a sheet’s divisions are marked as divisions', async () => {
  const { store, classId, studentId, divisions } = otters()
  const order = { classId, studentIds: [studentId], isShared: false, count: 20, focus: [], withMissingNumbers: false }
  const { sheets, days } = getSet(store, makeSheets(store, { ...order, seed: 1 }).setId)
  const [{ id: sheetId, questions }] = sheets
  const divided = questions.filter(({ kind }) => kind === 'divide')
  const marks = questions.map((one) => (one === divided[0] ? one.fact.a * one.fact.b : resultOf(one.fact)))
  markSheet(store, { sheetId, marks, day: days.first })
  expect(await divisions()).toMatchObject({
    accuracy: { right: divided.length - 1, outOf: divided.length },
    reasons: { 'gave-back': 1 },
  })
})

test('a class that a file makes has division on if the file divides, and a check that divides is not the national one', async () => {
  const { read, window, studentId } = otters()
  const rows = [
    'Herons,Cy,,2026-03-02T15:00:00Z,quiz,divide,7x8,56,8,1,,',
    'Voles,Di,,2026-03-02T15:00:00Z,quiz,recall,7x8,,56,1,,',
  ]
  await read(answersFile(...rows, 'Otters,Ada,,2026-03-02T15:00:00Z,check,divide,7x8,56,7,0,,'))
  const decks = (await window.call('classes.list')).map(({ name, deck }) => [name, deck.withDivision ?? false])
  expect(Object.fromEntries(decks)).toEqual({ Herons: true, Otters: true, Voles: false })
  expect(await window.call('progress.checks', { studentId })).toMatchObject([
    { kind: 'own-timed', lost: [{ fact: '7d8' }] },
  ])
})

test('the sample class has begun dividing, and one child subtracts', async () => {
  const { store, window } = openPc()
  const classId = createSampleClass(
    store,
    'Sample',
    ['Ada', 'Ben', 'Cy'].map((given) => ({ given, family: '' })),
  )
  const rows = await window.call('progress.ofClass', { classId, studentId: null, filter: DIVIDING })
  expect(rows.map(({ progress }) => progress.bands.secure > 0)).toEqual([true, true, true])
  expect(rows[1].progress.habits).toMatchObject([{ cause: 'subtracted' }])
  expect(await window.call('progress.hasDivided', { classId })).toBe(true)
})

test('what a class says for a division names the divisor, as 7 is wrong for 56 ÷ 7 alone', async () => {
  const { onDays, rowOf } = otters()
  await onDays('7d8=9', '8d7=9', '7d8=9')
  const fact = classFactsOf([await rowOf(DIVIDING)]).find((one) => one.fact === '7d8')
  expect(commonWrongNumbers(fact)).toEqual([
    { given: 9, divisor: 7, times: 2, children: 1 },
    { given: 9, divisor: 8, times: 1, children: 1 },
  ])
})
