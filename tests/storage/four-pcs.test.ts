import { expect, test, vi } from 'vitest'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { openPc, sharedRowsOf } from '../support/copies'
import { expectAsMeant, expectTrueDates, expectWhole } from '../support/four-pcs/checks'
import { followTheDesk } from '../support/four-pcs/date-deeds'
import { carryOut, DEEDS, deskAt, fourPcs, historyOf, NO_WORDS } from '../support/four-pcs/histories'
import { WITH_RIGHT_CLOCKS, WITH_WRONG_CLOCKS } from '../support/four-pcs/histories'

// Ids break ties, and a lesson calls on children by chance, so both follow the seed too.
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomUUID: () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(Math.random() * 16).toString(16)),
}))

const HISTORIES = Number(process.env.TABLEBROOK_HISTORIES ?? 50)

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
