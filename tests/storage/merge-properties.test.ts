import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { PRESETS } from '../../src/core/facts/fact-set'
import { makeMove } from '../../src/core/pairs/moves'
import { seededRandom } from '../../src/core/random'
import { mergeStores } from '../../src/main/safekeeping/merge/merge'
import { editClass, listClasses } from '../../src/main/storage/school/classes'
import { loadGame, saveMove } from '../../src/main/storage/play/games'
import { editLesson, lessonsOf, startLesson } from '../../src/main/storage/lessons/lessons'
import { editStudent, enrol, moveStudent, setRemoved } from '../../src/main/storage/school/roster'
import { writeSettings } from '../../src/main/storage/school/settings'
import { setStruck } from '../../src/main/storage/log/strikes'
import { eraseStudent, studentsOf } from '../../src/main/storage/school/students'
import { ignore, openPc } from '../support/copies'
import { SEEDED, someMove } from '../support/games'
import { DAY_MS } from '../support/school'

/** Few, so that the PCs often hit on the same. */
const NAMES = ['Otters', 'otters', 'Owls', 'Otters (2)']

const among = (items, luck) => items[luck % items.length]

/** No disk is waited for, since nothing here is killed. */
function quick(pc) {
  pc.store.run('PRAGMA synchronous = OFF')
  return pc
}

function mergeInto(pc, other) {
  const scratch = quick(other.clone())
  const counts = mergeStores(pc.store, scratch.store, ignore)
  scratch.store.close()
  return counts
}

const DEEDS = {
  answer: ({ pc, classId, child, luck }) => pc.answer(classId, child, among(['7x8=56', '7x8=54', '3x4=7'], luck)),
  newClass: ({ pc, luck }) => pc.addClass(among(NAMES, luck), ['Ada', 'Dev']),
  renameClass: ({ store, classId, luck }) => editClass(store, classId, { name: among(NAMES, luck) }),
  setDeck: ({ store, classId, luck }) => editClass(store, classId, { deck: among(Object.values(PRESETS), luck) }),
  add: ({ store, classId }) => enrol(store, classId, [{ given: 'Eve', family: '' }]),
  rename: ({ store, child, luck }) => editStudent(store, child, { family: `No. ${luck % 3}` }),
  remove: ({ store, classId, child }) => setRemoved(store, classId, child, true),
  move: ({ store, classId, child, otherClassId }) => moveStudent(store, child, classId, otherClassId),
  erase: ({ store, child }) => eraseStudent(store, child),
  setPaper: ({ store, luck }) => writeSettings(store, { paper: among(['a4', 'letter'], luck) }),
  joinChildren: ({ pc, child, otherChild }) =>
    otherChild && otherChild !== child && pc.join('students', [child, otherChild]),
  joinClasses: ({ pc, classId, otherClassId }) =>
    otherClassId !== classId && pc.join('classes', [classId, otherClassId]),
  strike({ store, luck }) {
    const answer = among(store.all('SELECT id, student_id AS studentId FROM all_answers'), luck)
    if (answer) setStruck(store, [answer], luck % 3 > 0)
  },
  lesson({ store, classId, child }) {
    const [lesson] = lessonsOf(store, classId)
    if (lesson) editLesson(store, lesson.id, { absentIds: [child] })
    else startLesson(store, { classId, facts: ['7x8'], absentIds: [] })
  },
  carryOn({ store, luck }) {
    const gameId = store.get('SELECT id FROM games')?.id
    if (!gameId) return
    const before = loadGame(store, gameId).game.state
    if (before.stage.name === 'over') return
    const move = someMove(before, seededRandom(luck))
    const { game: state, ...evidence } = makeMove(before, move)
    saveMove(store, { gameId, game: { activity: 'pairs', state, move }, evidence })
  },
  merge: ({ pc, pcs, luck }) => mergeInto(pc, among(pcs, luck)),
}

const anyDeed = fc.record({
  name: fc.constantFrom(...Object.keys(DEEDS), 'answer', 'merge', 'carryOn'),
  at: fc.nat(2),
  luck: fc.nat(1000),
  otherLuck: fc.nat(1000),
  /** Mostly the clock stands still, which makes ties. */
  tickMs: fc.constantFrom(0, 0, 0, 1, DAY_MS, -DAY_MS),
})

/** Three copies of one folder, on PCs that share a host name, each with a history of its own. */
function threePcs(deeds) {
  const first = quick(openPc())
  first.start(first.addClass('Otters', ['Ada', 'Ben', 'Cy']), ['7x8 2x2', '3x4 5x5'], '56 12 4 25')
  const pcs = [first, quick(first.clone()), quick(first.clone())]
  for (const { name, at, luck, otherLuck, tickMs } of deeds) {
    const pc = pcs[at]
    const { store } = pc
    pc.clock.nowMs += tickMs
    const [classId, otherClassId] = [luck, otherLuck].map((one) => among(listClasses(store), one).id)
    const child = among(studentsOf(store, classId), luck >> 2)?.id
    const otherChild = among(studentsOf(store, otherClassId), otherLuck >> 2)?.id
    try {
      if (child) DEEDS[name]({ pc, pcs, store, classId, otherClassId, child, otherChild, luck })
    } catch (error) {
      // Such as a class name that is taken.
      if (!(error instanceof Problem)) throw error
    }
  }
  return pcs
}

const idsIn = (pc, rows) => pc.store.all(`SELECT id FROM ${rows}`).map(({ id }) => id)

test('merges in any order end alike, lose no answer, and change nothing the second time', async () => {
  await fc.assert(
    fc.property(fc.array(anyDeed, { minLength: 25, maxLength: 40 }), (deeds) => {
      const [a, b, c] = threePcs(deeds)
      const given = [a, b, c].flatMap((pc) => pc.store.all('SELECT id, student_id FROM answers'))
      const erased = [a, b, c].flatMap((pc) => idsIn(pc, 'erased_students'))

      const [one, other] = [quick(a.clone()), quick(c.clone())]
      mergeInto(one, b)
      mergeInto(one, c)
      mergeInto(b, a)
      mergeInto(other, b)
      const merged = one.shared()
      expect(other.shared()).toEqual(merged)

      for (const again of [a, other]) expect(mergeInto(one, again).changes).toBe(0)
      expect(one.shared()).toEqual(merged)

      const gone = idsIn(one, 'erased_students')
      expect(gone).toEqual(expect.arrayContaining(erased))
      expect(idsIn(one, 'students').filter((id) => gone.includes(id))).toEqual([])
      expect(new Set(idsIn(one, 'all_answers'))).toEqual(
        new Set(given.filter((answer) => !gone.includes(answer.student_id)).map(({ id }) => id)),
      )
      const names = listClasses(one.store).map(({ name }) => name.toLowerCase())
      expect(names).toEqual([...new Set(names)])
      for (const game of one.store.all('SELECT id, move_number FROM games')) {
        expect(one.count(`moves WHERE game_id = '${game.id}'`)).toBe(game.move_number)
      }
      for (const pc of [a, b, c, one, other]) pc.store.close()
    }),
    { ...SEEDED, numRuns: Number(process.env.MERGE_RUNS ?? 10), endOnFailure: true },
  )
})
