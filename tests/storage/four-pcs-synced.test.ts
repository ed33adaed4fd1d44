import { expect, test, vi } from 'vitest'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { openPc, sharedRowsOf } from '../support/copies'
import { expectTrueDates, expectWhole } from '../support/four-pcs/checks'
import { followTheDesk } from '../support/four-pcs/date-deeds'
import { canContradict, carryOut, DEEDS, deskAt, fourPcs, historyOf } from '../support/four-pcs/histories'
import { WITH_RIGHT_CLOCKS, WITH_WRONG_CLOCKS } from '../support/four-pcs/histories'
import { SchoolServer, SYNC_DEEDS } from '../support/four-pcs/school-server'
import { expectViewIsExport } from '../support/server-view'
import { lacksPostgres, syncStore, usePostgres } from '../support/sync'

vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomUUID: () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(Math.random() * 16).toString(16)),
}))

const HISTORIES = Number(process.env.TABLEBROOK_SYNC_HISTORIES ?? 8)
const DEEDS_IN_A_HISTORY = 60
const SYNCING = { merge: 1, sync: 6, syncAtOnce: 2, killApp: 2, cutLink: 2, restorePc: 2, restoreServer: 2 }

const postgres = usePostgres()

/** As between copies: once a clock has been wrong, she fetches the others' words before she could contradict them. */
async function fetchRivalWords(world, server, pc) {
  const rivals = world.pcs.filter((other) => [...other.known.difference(pc.known)].some(({ isRival }) => isRival))
  const isOnServer = [...server.known.difference(pc.known)].some(({ isRival }) => isRival)
  if (rivals.length > 0 || isOnServer) for (const one of [...rivals, pc]) await server.sync(one)
}

async function bringTogether(world, server, emptyPath, start) {
  for (const pc of world.pcs) pc.errorDays = 0
  world.nextDay()
  await server.sync(...world.pcs)
  followTheDesk(deskAt(world, world.pcs[start]))
  await server.sync(...world.pcs)
  // A wiped PC has nothing but what the server holds.
  const wiped = Object.assign(world.addPc(emptyPath), { name: 'Wiped', known: new Set() })
  await server.sync(wiped)
  await server.sync(...world.pcs)

  const [first, ...rest] = world.pcs
  for (const pc of world.pcs) {
    expectTrueDates(pc.store, world.meaningAt(pc))
    expectWhole(pc.store, world.meaningAt(pc))
  }
  for (const pc of rest) expect(sharedRowsOf(pc.store)).toEqual(sharedRowsOf(first.store))
  const { received, sent } = await syncStore(first.store, server.database.address)
  expect([received.rows, sent.rows, world.merge(first, wiped).changes], 'what is left to exchange').toEqual([0, 0, 0])
  await expectViewIsExport(server.database, wiped.store)
  const erased = first.store.all('SELECT id FROM erased_students').map(({ id }) => id)
  expect(await server.database.sql('SELECT key FROM tablebrook.rows WHERE student_ids && $1', [erased])).toEqual([])
}

/** Gives the faults that struck. Chance starts afresh at each deed, so that a race changes nothing that she does. */
async function live(emptyPath, database, number, deeds) {
  const realRandom = Math.random
  Math.random = seededRandom(number)
  const world = fourPcs(emptyPath)
  const server = new SchoolServer(world, database)
  try {
    await database.sql('DROP SCHEMA IF EXISTS tablebrook CASCADE')
    await server.sync(...world.pcs)
    for (const [index, deed] of deeds.entries()) {
      const { name, at, luck } = deed
      const pc = world.pcs[at]
      Math.random = seededRandom(number, 2 * index + 1)
      if (name in SYNC_DEEDS) {
        world.log.push(`${pc.name}: ${name}`)
        await SYNC_DEEDS[name]({ ...deskAt(world, pc, luck), server })
        continue
      }
      if (canContradict(name) && world.hasClockBeenWrong) await fetchRivalWords(world, server, pc)
      Math.random = seededRandom(number, 2 * index + 2)
      carryOut(world, deed)
    }
    await bringTogether(world, server, emptyPath, number % 4)
    return server.faults
  } catch (error) {
    throw new Error(`History ${number} went wrong after:\n${world.story()}`, { cause: error })
  } finally {
    Math.random = realRandom
    world.close()
  }
}

test.skipIf(lacksPostgres).each([
  ['right', WITH_RIGHT_CLOCKS],
  ['wrong', WITH_WRONG_CLOCKS],
])(
  'with clocks that are %s, four PCs that sync through faults show what the teacher meant',
  async (_, weights) => {
    const [{ store: empty }, database] = [openPc(), await postgres.newDatabase()]
    empty.get('SELECT 1')
    const faults = []
    for (const number of range(1, HISTORIES)) {
      const deeds = historyOf(number, { ...weights, ...SYNCING }, { ...DEEDS, ...SYNC_DEEDS }, DEEDS_IN_A_HISTORY)
      faults.push(...(await live(empty.path, database, number, deeds)))
    }
    expect(faults).toEqual(expect.arrayContaining(['cancelled', 'linkCut', 'pcCloned', 'serverRestored']))
  },
  HISTORIES * 60_000,
)
