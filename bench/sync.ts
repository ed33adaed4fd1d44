import { randomUUID } from 'node:crypto'
import { copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { itemAt, median, range } from '../src/core/lists'
import { databasePathOf } from '../src/main/server/database/open'
import { Store } from '../src/main/server/database/store'
import { localDay } from '../src/main/server/local-day'
import { appendAnswer } from '../src/main/server/log/answers'
import { exchange, type Side } from '../src/main/server/sync/exchange'
import { readAddress } from '../src/main/server/sync/postgres/address'
import { syncTasks } from '../src/main/server/sync/tasks'
import { startPostgres, type Postgres } from '../tests/support/postgres'
import { memoryText, runCommand } from './command'
import type { Comparison } from './measure'
import type { School } from './school'

const LESSON_ANSWERS = 1000
const ROUNDS = 9
const PCS_AT_ONCE = 20

const syncCommand = (dataDir: string, address: string) => runCommand(dataDir, ['sync'], { TABLEBROOK_SERVER: address })

/** The same data on another PC. */
function copyOf(store: Store, dataDir: string): Store {
  mkdirSync(dataDir, { recursive: true })
  copyFileSync(store.path, databasePathOf(dataDir))
  const copy = new Store(dataDir)
  copy.run('UPDATE pcs SET fingerprint = id')
  return copy
}

function giveLesson(store: Store, studentIds: string[]): void {
  const timeMs = Date.now()
  const given = { timeMs, day: localDay(timeMs), activity: 'practice', gameId: null, sittingId: null, shown: null }
  const how = {
    kind: 'recall',
    outcome: 'right',
    assisted: false,
    inSet: true,
    firstKeyMs: 900,
    totalMs: 1500,
  } as const
  store.transaction(() => {
    const pcId = store.pcId()
    for (const number of range(1, LESSON_ANSWERS)) {
      const fact = { a: 2 + (number % 9), b: 2 + (Math.floor(number / 9) % 9) }
      const who = {
        id: randomUUID(),
        pcId,
        sequence: timeMs * 1000 + number,
        studentId: itemAt(studentIds, number % 35),
      }
      appendAnswer(store, { ...who, ...given, ...how, fact, given: String(fact.a * fact.b) })
    }
  })
}

/** As a running app does it, so that starting a process is no part of the time. */
async function timeExchange(store: Store, address: string, answers: number): Promise<number> {
  const run = (async (name, input) => syncTasks[name](store, input as never, () => undefined)) as Side['run']
  const startMs = performance.now()
  const { sent, received } = await exchange(
    { dataDir: store.dataDir, pcName: 'PC', now: store.now, run },
    readAddress(address),
  )
  if (sent.answers + received.answers !== answers) throw new Error(`The exchange did not carry ${answers} answers`)
  return performance.now() - startMs
}

/** A server that holds the school, the PC that sent it, and a new PC that has fetched it. */
async function connect(postgres: Postgres, { store, studentIds }: School, folder: string) {
  const { address } = await postgres.newDatabase()
  const lab = copyOf(store, join(folder, 'lab'))
  const firstSending = await syncCommand(lab.dataDir, address)
  const firstSync = await syncCommand(join(folder, 'classroom'), address)
  const classroom = new Store(join(folder, 'classroom'))
  async function timeLesson() {
    giveLesson(lab, studentIds)
    return (await timeExchange(lab, address, LESSON_ANSWERS)) + (await timeExchange(classroom, address, LESSON_ANSWERS))
  }
  return { address, lab, classroom, studentIds, firstSending, firstSync, timeLesson }
}

type Connected = Awaited<ReturnType<typeof connect>>

async function compareLessons(usual: Connected, large: Connected): Promise<Comparison[]> {
  const rounds: number[][] = []
  for (let round = 0; round < ROUNDS; round += 1) {
    const quiet = ({ classroom, address }: Connected) => timeExchange(classroom, address, 0)
    rounds.push([await large.timeLesson(), await usual.timeLesson(), await quiet(large), await quiet(usual)])
  }
  const medianOf = (index: number) => median(rounds.map((round) => itemAt(round, index)))
  const baseline = 'with 100,000 stored'
  return [
    { what: 'Sending and fetching a lesson’s 1,000 answers', ms: medianOf(0), baseline, baselineMs: medianOf(1) },
    { what: 'A sync with nothing new', ms: medianOf(2), baseline, baselineMs: medianOf(3) },
  ]
}

/** Each PC has a lesson to send, and is a process of its own. */
async function compareCrowd({ address, classroom, studentIds }: Connected, folder: string): Promise<Comparison> {
  const [first, ...others] = range(0, PCS_AT_ONCE).map((number) => {
    const pc = copyOf(classroom, join(folder, `pc-${number}`))
    giveLesson(pc, studentIds)
    pc.close()
    return pc.dataDir
  })
  const alone = await syncCommand(first ?? '', address)
  const together = await Promise.all(others.map((dataDir) => syncCommand(dataDir, address)))
  await timeExchange(classroom, address, (PCS_AT_ONCE + 1) * LESSON_ANSWERS)
  const ms = Math.max(...together.map((one) => one.ms))
  return { what: 'Twenty PCs at once, until the last has ended', ms, baseline: 'one PC alone', baselineMs: alone.ms }
}

export async function compareSyncing(largeSchool: School, usualSchool: School, folder: string) {
  const postgres = await startPostgres({ isDurable: true })
  const stores: Store[] = []
  try {
    const usual = await connect(postgres, usualSchool, join(folder, 'usual'))
    const large = await connect(postgres, largeSchool, join(folder, 'large'))
    stores.push(...[usual, large].flatMap(({ lab, classroom }) => [lab, classroom]))
    const merge = await runCommand(join(folder, 'merged'), ['merge', largeSchool.store.path])
    const what = 'A new PC’s first sync of a million answers'
    return [
      { what, ms: large.firstSync.ms, baseline: 'merging them from a file', baselineMs: merge.ms },
      memoryText(what, large.firstSync, 'with 100,000', usual.firstSync),
      { what: 'Sending them first', ms: large.firstSending.ms, baseline: '100,000', baselineMs: usual.firstSending.ms },
      ...(await compareLessons(usual, large)),
      await compareCrowd(usual, folder),
    ]
  } finally {
    for (const store of stores) store.close()
    await postgres.remove()
    rmSync(folder, { recursive: true, force: true })
  }
}
