import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import type { Input, Output, RouteName } from '../src/api/routes'
import { itemAt, range } from '../src/core/lists'
import { databasePathOf } from '../src/main/server/database/open'
import { Store } from '../src/main/server/database/store'
import { getClass, listClasses } from '../src/main/server/school/classes'
import { moveStudent } from '../src/main/server/school/roster'
import { studentsOf } from '../src/main/server/school/students'
import type { Comparison } from './measure'
import type { School } from './school'

/** This file runs as a bundle in out/programs/NAME. */
const root = join(import.meta.dirname, '..', '..', '..')

const ANSWER_EVERY_MS = 2000
const ROUNDS = 20
const WRONG_SHARE = 0.2

type Call = <Name extends RouteName>(route: Name, input: Input<Name>) => Promise<Output<Name>>
type Answer = () => Promise<unknown>

async function startHost(args: string[], env = process.env) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const [line] = await once(createInterface({ input: child.stdout }), 'line')
  const { url, code }: Output<'command.openRoom'> = JSON.parse(line)
  const sockets: ReturnType<typeof io>[] = []
  return {
    connect(): Call {
      const socket = io(url, { auth: { code }, forceNew: true, transports: ['websocket'] })
      sockets.push(socket)
      return async (route, input) => {
        const reply = await socket.emitWithAck('call', route, input)
        if (!reply.ok) throw new Error(`${route} failed: ${JSON.stringify(reply.problem)}`)
        return reply.value
      }
    },
    /** This needs Linux. */
    memoryMb: () =>
      Math.round(Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024),
    async stop() {
      for (const socket of sockets) socket.close()
      child.kill()
      await once(child, 'exit')
    },
  }
}

/** Seats a child and gets them to their first question. Gives a function that types their next answer. */
async function sitDown(call: Call, classId: string, studentId: string): Promise<Answer> {
  const own = { studentId, sittingId: randomUUID() }
  await call('seats.take', { studentIds: [studentId] })
  let shown = await call('sittings.start', { ...own, classId, choice: { activity: 'practice', isAtStation: false } })

  function rightAnswer(): number {
    const { view } = shown
    if (view.activity !== 'practice' || view.part === 'done') throw new Error('The practice has ended')
    if (view.part === 'warm-up') return view.number
    if (view.part === 'correction') return view.fact.a * view.fact.b
    const { question } = view
    if (Math.random() < WRONG_SHARE) return 997
    return question.kind === 'recall' ? question.a * question.b : question.result / question.a
  }
  async function answer() {
    const action = { type: 'answer', typed: rightAnswer(), timing: { firstKeyMs: 1200, totalMs: 1800 } } as const
    shown = await call('sittings.step', { ...own, number: shown.number + 1, action, secondsAtWork: 0 })
  }
  while ('part' in shown.view && shown.view.part === 'warm-up') await answer()
  return answer
}

/** Each screen answers at a random moment of each two seconds. A wait behind its own last answer counts too. */
async function slowestOf95In100(answers: Answer[]): Promise<number> {
  const startMs = performance.now()
  const times: number[] = []
  const work = answers.map(async (answer) => {
    for (const round of range(0, ROUNDS - 1)) {
      const dueMs = startMs + (round + Math.random()) * ANSWER_EVERY_MS
      const lateMs = Math.max(0, performance.now() - dueMs)
      await sleep(Math.max(0, dueMs - performance.now()))
      const sentMs = performance.now()
      await answer()
      times.push(lateMs + performance.now() - sentMs)
    }
  })
  await Promise.all(work)
  return itemAt(
    times.sort((one, other) => one - other),
    Math.floor(times.length * 0.95),
  )
}

/** A room holds one class, so this copy of the school has everyone in the first. */
function asOneClass(school: School, dataDir: string): string[] {
  rmSync(dataDir, { recursive: true, force: true })
  mkdirSync(dataDir, { recursive: true })
  copyFileSync(school.store.path, databasePathOf(dataDir))
  const store = new Store(dataDir)
  for (const { id } of listClasses(store).filter(({ id }) => id !== school.classId))
    for (const student of studentsOf(store, id)) moveStudent(store, student.id, id, school.classId)
  const studentIds = studentsOf(store, school.classId).map(({ id }) => id)
  store.close()
  return studentIds
}

export async function compareRoom(school: School, dataDir: string): Promise<(Comparison | string)[]> {
  const { classId, store } = school
  const everyone = asOneClass(school, dataDir)
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const command = ['room', '--class', getClass(store, classId).name, '--host', '127.0.0.1', '--port', '0']
  const results = []
  for (const studentIds of [school.studentIds, everyone]) {
    const bare = await startHost([join(root, 'bench', 'bare-room.js'), join(dataDir, 'bare.db')])
    const calls = studentIds.map(bare.connect).map((call) => () => call('seats.take', { studentIds: [] }))
    await Promise.all(calls.map((call) => call()))
    const baselineMs = await slowestOf95In100(calls)
    await bare.stop()

    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
    const host = await startHost([...flags, root, ...command, '--data-dir', dataDir], env)
    const answers = []
    for (const studentId of studentIds) answers.push(await sitDown(host.connect(), classId, studentId))
    // The first run takes in the backup that follows a launch.
    const memoryMb = []
    await slowestOf95In100(answers)
    memoryMb.push(host.memoryMb())
    const ms = await slowestOf95In100(answers)
    memoryMb.push(host.memoryMb())
    await host.stop()
    const what = `95 answers in 100 from ${studentIds.length} screens`
    results.push(
      { what, ms, baseline: 'a bare call and commit', baselineMs },
      `The host's own memory before and after: ${memoryMb.join(' and ')} MB`,
    )
  }
  return results
}
