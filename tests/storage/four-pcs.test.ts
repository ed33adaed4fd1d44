import { expect, test, vi } from 'vitest'
import { range } from '../../src/core/lists'
import { pick, seededRandom } from '../../src/core/random'
import { openPc, sharedRowsOf } from '../support/copies'
import { expectAsMeant, expectTrueDates, expectWhole } from '../support/four-pcs/checks'
import { DATE_DEEDS, followTheDesk } from '../support/four-pcs/date-deeds'
import { addChild, addClass, SCHOOL_DEEDS } from '../support/four-pcs/school-deeds'
import { WORK_DEEDS } from '../support/four-pcs/work-deeds'
import { World } from '../support/four-pcs/world'
import { SEEDED } from '../support/games'

// Ids break ties, and a lesson calls on children by chance, so both follow the seed too.
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomUUID: () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(Math.random() * 16).toString(16)),
}))

const HISTORIES = Number(process.env.TABLEBROOK_HISTORIES ?? 100)
const DEEDS_IN_A_HISTORY = 30
const SEED = Number(process.env.TABLEBROOK_SEED ?? SEEDED.seed)

const DEEDS = {
  ...SCHOOL_DEEDS,
  ...WORK_DEEDS,
  ...DATE_DEEDS,
  nextDay: ({ world }) => world.nextDay(),
  merge: ({ world, pc, pick }) => world.merge(pc, pick(world.pcs.filter((other) => other !== pc))),
}

/** These can contradict nothing that was said on another PC. */
const ADDING = ['practise', 'startGame', 'carryOnGame', 'holdLesson', 'printSheet', 'addChild', 'addClass', 'erase']
const NO_WORDS = ['merge', 'nextDay', 'setClock', 'followTheDesk']

const OFTEN = {
  merge: 4,
  editChild: 3,
  editClass: 2,
  moveChild: 2,
  markSheet: 4,
  markBoards: 3,
  correct: 5,
  undoJoin: 2,
}
const WITH_RIGHT_CLOCKS = { ...OFTEN, setClock: 0 }
const WITH_WRONG_CLOCKS = { ...OFTEN, setClock: 4, followTheDesk: 3, practise: 4, nextDay: 2 }

/** The teacher at one PC, with a child and their class in view. She chooses from what she believes is there. */
function deskAt(world, pc, luck = 0) {
  const [meant, random] = [world.meaningAt(pc), seededRandom(luck)]
  const among = (items) => (items.length > 0 ? pick(items, random) : undefined)
  const listed = meant.children.filter(({ isRemoved }) => !isRemoved)
  const child = among(listed)
  return {
    ...{ world, pc, store: pc.store, meant, random, pick: among, child },
    say: (type, details) => world.say(pc, type, details),
    schoolClass: meant.classes.find(({ id }) => id === child?.classId),
    classmates: listed.filter(({ classId }) => classId === child?.classId),
  }
}

/** Four copies of one folder, with two classes, a sheet and a lesson's boards waiting to be marked. */
function fourPcs(emptyPath) {
  const world = new World()
  const first = world.addPc(emptyPath)
  const [otters] = ['Otters', 'Owls'].map((name) => addClass(deskAt(world, first), name))
  for (const given of ['Ada', 'Ben', 'Cy', 'Dot']) addChild(deskAt(world, first), otters, given)
  for (const deed of [DEEDS.printSheet, DEEDS.holdLesson]) deed(deskAt(world, first))
  world.tick(first)
  world.log.length = 0
  while (world.pcs.length < 4) world.addPc(first.store.path)
  return world
}

/**
 * Once a clock has been wrong, nothing can tell which of two PCs that have not met was used later. So she then fetches
 * the other PCs' words before she says anything that could contradict them.
 */
function fetchRivalWords(world, pc) {
  for (const other of world.pcs) {
    if ([...other.known.difference(pc.known)].some(({ isRival }) => isRival)) world.merge(pc, other)
  }
}

function carryOut(world, { name, at, luck }) {
  const pc = world.pcs[at]
  const isRival = ![...ADDING, ...NO_WORDS].includes(name)
  if (isRival && world.hasClockBeenWrong) fetchRivalWords(world, pc)
  const [desk, saidBefore] = [deskAt(world, pc, luck), world.diary.length]
  world.log.push(`${pc.name}: ${name}`)
  if (desk.child) DEEDS[name](desk)
  const words = world.diary.slice(saidBefore)
  for (const word of words) Object.assign(word, { isRival })
  world.tick(pc)
  expectAsMeant(pc.store, world.meaningAt(pc))
  return words.length > 0
}

/** The clocks are set, and the copies go round. The one at which she then puts the dates right goes round again. */
function bringTogether(world, start) {
  const [a, b, c, d] = [...world.pcs.slice(start), ...world.pcs.slice(0, start)]
  for (const pc of world.pcs) pc.errorDays = 0
  world.nextDay()
  const merge = (pc, other) => {
    world.merge(pc, other)
    expectAsMeant(pc.store, world.meaningAt(pc))
  }
  for (const [pc, other] of [
    [a, b],
    [c, d],
    [a, c],
  ])
    merge(pc, other)
  followTheDesk(deskAt(world, a))
  for (const [pc, other] of [
    [d, a],
    [b, d],
  ])
    merge(pc, other)

  for (const pc of [a, b, d]) {
    expectAsMeant(pc.store, world.meaningAt(pc))
    expectTrueDates(pc.store, world.meaningAt(pc))
    expectWhole(pc.store, world.meaningAt(pc))
  }
  for (const pc of [b, d]) expect(sharedRowsOf(pc.store)).toEqual(sharedRowsOf(a.store))
  expect(world.merge(b, c).changes, 'what a second merge changes').toBe(0)
}

function historyOf(number, weights) {
  const random = seededRandom(SEED, number)
  const names = Object.keys(DEEDS).flatMap((name) => Array(weights[name] ?? 1).fill(name))
  const below = (limit) => Math.floor(random() * limit)
  return Array.from({ length: DEEDS_IN_A_HISTORY }, () => ({
    name: pick(names, random),
    at: below(4),
    luck: below(2 ** 31),
  }))
}

/** Gives the names of the deeds that did something, or throws with the story. */
function live(emptyPath, number, deeds) {
  const realRandom = Math.random
  Math.random = seededRandom(number)
  const world = fourPcs(emptyPath)
  try {
    const done = deeds.filter((deed) => carryOut(world, deed))
    bringTogether(world, number % 4)
    return done.map(({ name }) => name)
  } catch (error) {
    throw new Error(`History ${number} went wrong after:\n${world.story()}`, { cause: error })
  } finally {
    Math.random = realRandom
    world.close()
  }
}

/** A history that fails is told without the deeds that it does not need. */
function liveOrShrink(emptyPath, number, deeds, from = 0) {
  try {
    return live(emptyPath, number, deeds)
  } catch (error) {
    for (let index = from; index < deeds.length; index += 1) {
      liveOrShrink(emptyPath, number, deeds.toSpliced(index, 1), index)
    }
    throw error
  }
}

test.each([
  ['right', WITH_RIGHT_CLOCKS],
  ['wrong', WITH_WRONG_CLOCKS],
])(
  'with clocks that are %s, four PCs show what the teacher meant, after every deed and every merge',
  (_, weights) => {
    const { store: empty } = openPc()
    empty.get('SELECT 1')
    const done = range(1, HISTORIES).flatMap((number) => liveOrShrink(empty.path, number, historyOf(number, weights)))
    const spoken = Object.keys(DEEDS).filter((name) => !NO_WORDS.includes(name))
    expect(
      spoken.filter((name) => !done.includes(name)),
      'deeds that never did anything',
    ).toEqual([])
  },
  HISTORIES * 6000,
)
