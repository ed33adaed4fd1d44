import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { stateOf } from '../../src/main/server/lessons/stage'
import { eraseStudent } from '../../src/main/server/school/students'
import { changesOf, exchange, openPc } from '../support/copies'
import { DAY_MS } from '../support/school'
import { openRoom } from '../support/sittings'

/** The tests' clock starts on the Tuesday after it. */
const MONDAY = '2026-03-09'
const NEXT_MONDAY = '2026-03-16'
const PRACTICE = { activity: 'practice', isAtStation: false }

const isSevens = ({ a, b }) => a === 7 || b === 7

/** Ben has a set of his own, without the 7s. */
async function inSevensWeek() {
  const room = openRoom()
  const { call, classId, ids } = room
  await call('students.setOwnSet', { studentId: ids[1], ownSet: PRESETS.twoFiveTen })
  await call('weeks.set', {
    classId,
    weeks: [
      { monday: MONDAY, tables: [7] },
      { monday: NEXT_MONDAY, tables: [9] },
    ],
  })
  return room
}

/** Gives the views of so many questions, all answered rightly. */
async function practise({ sit }, studentId, count) {
  const screen = await sit(PRACTICE, studentId)
  while (screen.view.part === 'warm-up') await screen.answer()
  const views = []
  while (views.length < count) {
    views.push(screen.view)
    await screen.answer()
  }
  return views
}

describe('the week’s tables', () => {
  test('are half of practice once a child is placed, and nobody is asked outside their set', async () => {
    const room = await inSevensWeek()
    for (const id of room.ids) await practise(room, id, 42)
    const [ada, ben] = room.ids.map((id) => room.logOf(id).slice(12))
    expect(ada.filter(isSevens).length).toBeGreaterThanOrEqual(15)
    expect(ada.filter((fact) => !isSevens(fact)).length).toBeGreaterThanOrEqual(10)
    expect(factsIn(PRESETS.twoFiveTen)).toEqual(expect.arrayContaining(ben.map(keyOf)))
    expect(ben.filter(isSevens).length).toBeLessThan(12)
    const welcomes = await Promise.all(
      room.ids.map((studentId) => room.call('sittings.welcome', { classId: room.classId, studentId })),
    )
    expect(welcomes.map(({ weekTables }) => weekTables)).toEqual([[7], []])
  })

  test('lead the plan, and move on by themselves at the weekend', async () => {
    const { call, classId, clock } = await inSevensWeek()
    const taught = async (more = {}) =>
      (await call('progress.plan', { classId, ...more })).facts.map(({ fact }) => fact).join()
    expect(await taught()).toBe('2x7,7x10,5x7')
    expect(await taught({ isNextWeek: true })).toBe('2x9,9x10,5x9')
    clock.nowMs += 4 * DAY_MS
    expect(await taught()).toBe('2x9,9x10,5x9')
    await call('weeks.set', { classId, weeks: [{ monday: NEXT_MONDAY, tables: [12] }] })
    expect(await taught()).toBe('2x2,2x10,2x3')
  })

  test('are half of a sheet, and the plan’s facts go only to those who have them', async () => {
    const { call, classId, ids } = await inSevensWeek()
    const order = {
      classId,
      studentIds: ids,
      isShared: false,
      count: 20,
      focus: [],
      withMissingNumbers: false,
      seed: 1,
    }
    const factsOn = async (more) =>
      (await call('paper.preview', { ...order, ...more })).sheets.map(({ questions }) =>
        questions.map(({ fact }) => fact),
      )
    expect((await factsOn({}))[0].filter(isSevens)).toHaveLength(10)
    expect((await factsOn({ isNextWeek: true }))[0].filter(({ a, b }) => a === 9 || b === 9)).toHaveLength(10)
    const [ada, ben] = await factsOn({ focus: ['7x8'], keepsToSets: true })
    expect(ada.filter((fact) => keyOf(fact) === '7x8')).toHaveLength(2)
    expect(factsIn(PRESETS.twoFiveTen)).toEqual(expect.arrayContaining(ben.map(keyOf)))
  })

  test('take their divisions with them', async () => {
    const { call, classId, ids } = await inSevensWeek()
    await call('classes.setDeck', { classId, deck: { ...PRESETS.upTo10, withDivision: true } })
    const order = { classId, studentIds: [ids[0]], isShared: false, count: 20, focus: [], withMissingNumbers: false }
    const [{ questions }] = (await call('paper.preview', { ...order, seed: 1 })).sheets
    const sevens = questions.filter(({ fact }) => isSevens(fact))
    expect(sevens).toHaveLength(10)
    expect(sevens.map(({ kind }) => kind)).toContain('divide')
  })

  test('are what Round the class asks a child who has them', async () => {
    const { call, classId, ids, store } = await inSevensWeek()
    const { id: lessonId } = await call('lessons.start', { classId, facts: [], absentIds: [ids[1]] })
    await call('lessons.command', { lessonId, command: { type: 'open', activity: 'round' } })
    expect(isSevens(stateOf(store, lessonId).scene.fact)).toBe(true)
  })

  test('come after today’s facts in Show me', async () => {
    const { call, classId, store } = await inSevensWeek()
    const { id: lessonId } = await call('lessons.start', { classId, facts: ['3x4'], absentIds: [] })
    await call('lessons.command', { lessonId, command: { type: 'open', activity: 'showMe' } })
    const asked = []
    while (asked.length < 11) {
      asked.push(stateOf(store, lessonId).scene.fact)
      await call('lessons.command', { lessonId, command: { type: 'skip' } })
    }
    expect(asked.map(isSevens)).toEqual([false, ...Array(9).fill(true), false])
  })

  test.each([
    ['2026-03-10', [7]],
    ['soon', [7]],
    [MONDAY, [13]],
  ])('are refused for %s as %j', async (monday, tables) => {
    const { window, classId } = openRoom()
    expect(await window.refusal('weeks.set', { classId, weeks: [{ monday, tables }] })).toBe('badRequest')
  })
})

test('a counting stick is help only as far as it is built, only for those there, and Teach then carries on', async () => {
  const { call, classId, ids, store } = openRoom()
  const { id: lessonId } = await call('lessons.start', { classId, facts: ['3x4'], absentIds: [ids[1]] })
  async function press(...commands) {
    for (const one of commands) await call('lessons.command', { lessonId, command: one.type ? one : { type: one } })
    return stateOf(store, lessonId).scene
  }
  const helped = () =>
    store
      .all('SELECT student_id, fact FROM help ORDER BY fact')
      .map((row) => `${ids.indexOf(row.student_id)} ${row.fact}`)

  expect(await press({ type: 'table', look: 'stick', table: 7 }, 'back')).toMatchObject({
    name: 'table',
    number: 1,
    count: 23,
  })
  expect(helped()).toEqual([])
  await press('next', 'next', 'next', 'next')
  expect(helped()).toEqual(['0 1x7', '0 7x10'])
  expect(await press({ type: 'table', look: 'whole', table: 12 })).toMatchObject({ slide: { shown: range(1, 12) } })
  expect(helped()).toHaveLength(14)
  expect(await press('next', 'next', 'next')).toMatchObject({ name: 'teach', number: 1 })
})

describe('the array on show', () => {
  test('makes every answer assisted, for that child alone, and never stands beside a missing number', async () => {
    const room = openRoom({ deck: PRESETS.twoFiveTen })
    const [ada, ben] = room.ids
    for (const id of room.ids) await practise(room, id, 30)
    room.clock.nowMs += DAY_MS
    await room.call('comfort.set', { studentId: ada, name: 'arrayOnShow', isOn: true })
    for (const { question, array } of await practise(room, ada, 40))
      expect(question).toMatchObject({ kind: 'recall', ...array })
    expect((await practise(room, ben, 10)).filter(({ array }) => array)).toEqual([])
    expect(room.ids.map((id) => room.logOf(id).filter(({ assisted }) => assisted).length)).toEqual([40, 0])
    const [{ progress }] = await room.call('progress.ofClass', { classId: room.classId, studentId: ada })
    expect(Object.values(progress.summaries).map(({ state }) => state)).not.toContain('secure')
  })

  test('is help from when it is seen, even if the child walks away, and is not for a whole PC', async () => {
    const room = openRoom()
    const [studentId] = room.ids
    await room.call('comfort.set', { studentId, name: 'arrayOnShow', isOn: true })
    const screen = await room.sit(PRACTICE)
    while (screen.view.part === 'warm-up') await screen.answer()
    const { array } = screen.view
    expect(room.store.all('SELECT fact FROM help')).toEqual([{ fact: keyOf(array) }])
    await room.call('comfort.set', { studentId, name: 'arrayOnShow', isOn: false })
    expect((await screen.resume()).array).toEqual(array)
    expect((await screen.answer()).array).toBeUndefined()
    expect(await room.window.refusal('comfort.set', { studentId: null, name: 'arrayOnShow', isOn: true })).toBe(
      'badRequest',
    )
  })
})

describe('saved groups', () => {
  async function withGroup() {
    const pc = openPc()
    const { classId, ids } = pc.addClass('Otters', ['Ada', 'Ben', 'Cy', 'Dot'])
    const group = { classId, groupId: randomUUID(), name: 'Herons', studentIds: ids.slice(0, 3) }
    await pc.window.call('groups.save', group)
    return { pc, call: pc.window.call, classId, ids, group }
  }
  const groupsOn = async ({ window }, classId) =>
    (await window.call('groups.list', { classId })).map(({ name, studentIds }) => [name, ...studentIds])

  test('are saved once, keep their names apart, and take only the class’s children', async () => {
    const { pc, call, classId, ids, group } = await withGroup()
    const voles = pc.addClass('Voles', ['Eve'])
    await call('groups.save', group)
    const refusalOf = (changes) => pc.window.refusal('groups.save', { ...group, ...changes })
    expect(await refusalOf({ groupId: randomUUID(), name: 'herons' })).toBe('groupNameTaken')
    expect(await refusalOf({ studentIds: voles.ids })).toBe('noSuchStudent')
    expect(await refusalOf({ classId: voles.classId, studentIds: voles.ids })).toBe('noSuchGroup')
    await call('groups.setRemoved', { classId, groupId: group.groupId, isRemoved: true })
    expect(await groupsOn(pc, classId)).toEqual([])
    await call('groups.setRemoved', { classId, groupId: group.groupId, isRemoved: false })
    expect(await groupsOn(pc, classId)).toEqual([['Herons', ...ids.slice(0, 3)]])
  })

  test('get a set and settings all together or not at all', async () => {
    const { pc, call, ids } = await withGroup()
    const children = ids
      .slice(0, 2)
      .map((studentId) => ({ studentId, ownSet: PRESETS.upTo5, comforts: { noStories: true } }))
    expect(await pc.window.refusal('groups.give', { children: [...children, { studentId: randomUUID() }] })).toBe(
      'noSuchStudent',
    )
    expect((await call('comfort.list')).students).toEqual({})
    await call('groups.give', { children })
    const [{ students }] = await call('classes.list')
    expect(students.map(({ ownSet, quickMs }) => [ownSet, quickMs])).toEqual(
      [PRESETS.upTo5, PRESETS.upTo5, null, null].map((set) => [set, 3000]),
    )
    expect((await call('comfort.list')).students).toEqual({ [ids[0]]: ['noStories'], [ids[1]]: ['noStories'] })
  })

  test('lose a child who moves class, leaves at moving up or is erased, and come back with a restore', async () => {
    const { pc, call, classId, ids, group } = await withGroup()
    await call('groups.save', { ...group, studentIds: ids })
    await call('weeks.set', { classId, weeks: [{ monday: MONDAY, tables: [7] }] })
    const backup = pc.clone()
    await call('students.move', { classId, studentId: ids[0], toClassId: pc.addClass('Voles', []).classId })
    await call('classes.moveUp', { classId, name: 'Year 5', leaverIds: [ids[1]] })
    eraseStudent(pc.store, ids[2])
    expect(await groupsOn(pc, classId)).toEqual([['Herons', ids[3]]])
    expect(pc.count('group_members')).toBe(3)
    expect((await call('weeks.list', { classId })).weeks).toHaveLength(1)
    await call('weeks.set', { classId, weeks: [{ monday: MONDAY, tables: [] }] })
    await pc.restore(backup.store.path)
    expect(await groupsOn(pc, classId)).toEqual([['Herons', ids[0], ids[1], ids[3]]])
    expect((await call('weeks.list', { classId })).weeks).toEqual([{ monday: MONDAY, tables: [7] }])
  })

  test('merge by name, by child and by week, and the merge says so', async () => {
    const { pc, call, classId, ids, group } = await withGroup()
    const weeksOf = (first, second) => ({
      classId,
      weeks: [
        { monday: MONDAY, tables: first },
        { monday: NEXT_MONDAY, tables: second },
      ],
    })
    await call('weeks.set', weeksOf([7], [8]))
    const home = pc.clone()
    await call('groups.save', { ...group, name: 'Owls', studentIds: ids })
    await call('weeks.set', weeksOf([], [8]))
    home.clock.nowMs += 1000
    await home.window.call('groups.save', { ...group, studentIds: ids.slice(1, 3) })
    await home.window.call('weeks.set', weeksOf([7], [9]))
    await home.window.call('groups.setAdults', { classId, adults: 3 })
    expect(changesOf(await pc.preview(home))).toEqual(['weeks | Otters', 'groups | Otters'])
    await exchange(pc, home)
    expect(await groupsOn(pc, classId)).toEqual([['Owls', ...ids.slice(1)]])
    expect((await call('weeks.list', { classId })).weeks).toEqual([{ monday: NEXT_MONDAY, tables: [9] }])
    expect((await call('progress.plan', { classId })).rota.adults).toBe(3)
  })

  test('follow a join of classes and children, and its undoing', async () => {
    const [pc, home] = [openPc(), await withGroup()]
    await home.call('weeks.set', { classId: home.classId, weeks: [{ monday: MONDAY, tables: [7] }] })
    const { classId, ids } = pc.addClass('Year 4', ['Adah'])
    await pc.merge(home.pc)
    await pc.join('classes', [classId, home.classId])
    await pc.join('students', [ids[0], home.ids[0]])
    const [joined] = await pc.window.call('classes.list')
    expect(await groupsOn(pc, joined.id)).toEqual([['Herons', ...joined.students.slice(0, 3).map(({ id }) => id)]])
    expect((await pc.window.call('weeks.list', { classId: joined.id })).weeks).toHaveLength(1)
    await pc.unjoin('students', [ids[0], home.ids[0]])
    await pc.unjoin('classes', [classId, home.classId])
    expect(await groupsOn(pc, classId)).toEqual([])
    expect(await groupsOn(pc, home.classId)).toEqual([['Herons', ...home.ids.slice(0, 3)]])
  })
})
