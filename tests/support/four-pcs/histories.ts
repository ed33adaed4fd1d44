import { pick, seededRandom } from '../../../src/core/random'
import { SEEDED } from '../games'
import { expectAsMeant } from './checks'
import { DATE_DEEDS } from './date-deeds'
import { addChild, addClass, SCHOOL_DEEDS } from './school-deeds'
import { WORK_DEEDS } from './work-deeds'
import { World } from './world'

const DEEDS_IN_A_HISTORY = 30
const SEED = Number(process.env.TABLEBROOK_SEED ?? SEEDED.seed)

export const DEEDS = {
  ...SCHOOL_DEEDS,
  ...WORK_DEEDS,
  ...DATE_DEEDS,
  nextDay: ({ world }) => world.nextDay(),
  merge: ({ world, pc, pick }) => world.merge(pc, pick(world.pcs.filter((other) => other !== pc))),
}

/** These can contradict nothing that was said on another PC. */
const ADDING = ['practise', 'startGame', 'carryOnGame', 'holdLesson', 'printSheet', 'addChild', 'addClass', 'erase']
export const NO_WORDS = ['merge', 'nextDay', 'setClock', 'followTheDesk']

export const canContradict = (name) => ![...ADDING, ...NO_WORDS].includes(name)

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
export const WITH_RIGHT_CLOCKS = { ...OFTEN, setClock: 0 }
export const WITH_WRONG_CLOCKS = { ...OFTEN, setClock: 4, followTheDesk: 3, practise: 4, nextDay: 2 }

/** The teacher at one PC, with a child and their class in view. She chooses from what she believes is there. */
export function deskAt(world, pc, luck = 0) {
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
export function fourPcs(emptyPath) {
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

export function carryOut(world, { name, at, luck }) {
  const pc = world.pcs[at]
  const isRival = canContradict(name)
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

export function historyOf(number, weights, deeds = DEEDS, length = DEEDS_IN_A_HISTORY) {
  const random = seededRandom(SEED, number)
  const names = Object.keys(deeds).flatMap((name) => Array(weights[name] ?? 1).fill(name))
  const below = (limit) => Math.floor(random() * limit)
  return Array.from({ length }, () => ({
    name: pick(names, random),
    at: below(4),
    luck: below(2 ** 31),
  }))
}
