import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Bridge } from '../../src/api/bridge'
import type { SittingScreen } from '../../src/api/sittings'
import { NO_FILTER } from '../../src/core/learning/filter'
import { itemAt, median } from '../../src/core/lists'
import type { School } from '../school'
import { openEveryPage } from './pages'
import { call, startWithSecondScreen } from './running'

/** A class of 35 who each answer every two seconds. */
const MOVE_EVERY_MS = 57
/** Each piece of the teacher's work is repeated for this long. */
const LEAST_MS = 25_000

interface Seat {
  own: { studentId: string; sittingId: string }
  shown: SittingScreen
}

/** What the children's window keeps between calls. */
declare const window: Window & { tablebrook: Bridge; stopMoving: () => Promise<number[]> }

/**
 * Runs in the children's window. The children answer in turn, by the clock and not after each other's replies, so a
 * long stall counts against every move that falls in it. Every fifth answer is wrong.
 */
function startMoving({ seats, everyMs }: { seats: Seat[]; everyMs: number }): void {
  const times: number[] = []
  const turns = seats.map(() => Promise.resolve())
  let moveCount = 0

  async function answer(seat: Seat, dueMs: number, isWrong: boolean) {
    const { view } = seat.shown
    if (view.activity !== 'practice' || view.part === 'done') throw new Error('The practice has ended')
    let typed
    if (view.part === 'warm-up') typed = view.number
    else if (view.part === 'correction') typed = view.fact.a * view.fact.b
    else if (isWrong) typed = 997
    else
      typed =
        view.question.kind === 'recall' ? view.question.a * view.question.b : view.question.result / view.question.a
    const action = { type: 'answer', typed, timing: { firstKeyMs: 1200, totalMs: 1800 } } as const
    const step = { ...seat.own, number: seat.shown.number + 1, action, secondsAtWork: 0 }
    const reply = await window.tablebrook.call('sittings.step', step)
    if (!reply.ok) throw new Error(`A move failed: ${JSON.stringify(reply.problem)}`)
    // Copying a number saves no answer, and so is too easy to count.
    if (view.part === 'question') times.push(performance.now() - dueMs)
    seat.shown = reply.value
  }

  const timer = setInterval(() => {
    const [index, dueMs, isWrong] = [moveCount % seats.length, performance.now(), Math.random() < 0.2]
    const [seat, turn] = [seats[index], turns[index]]
    if (seat && turn) turns[index] = turn.then(() => answer(seat, dueMs, isWrong))
    moveCount += 1
  }, everyMs)
  window.stopMoving = async () => {
    clearInterval(timer)
    await Promise.all(turns)
    return times
  }
}

/** The times of the moves that a class makes while the work is done over and over. */
async function movesDuring(screen: Page, { classId, studentIds }: School, work: () => Promise<unknown>) {
  const seats: Seat[] = []
  for (const studentId of studentIds) {
    const own = { studentId, sittingId: randomUUID() }
    const choice = { activity: 'practice', isAtStation: false } as const
    seats.push({ own, shown: await call(screen, 'sittings.start', { ...own, classId, choice }) })
  }
  await screen.evaluate(startMoving, { seats, everyMs: MOVE_EVERY_MS })
  const endMs = performance.now() + LEAST_MS
  while (performance.now() < endMs) await work()
  return (await screen.evaluate(() => window.stopMoving())).sort((one, other) => one - other)
}

function teachersWork(desk: Page, school: School): Record<string, () => Promise<unknown>> {
  const { classId, studentIds } = school
  const requests = [
    { kind: 'answers', classId },
    { kind: 'matrix', classId, filter: NO_FILTER },
    { kind: 'student', classId, studentId: itemAt(studentIds, 0) },
  ] as const
  const job = { classId, studentIds: null, paper: 'a4', isLandscape: false, options: {} } as const
  return {
    'opens every page': () => openEveryPage(desk, school),
    async exports() {
      for (const request of requests) await call(desk, 'exports.save', { request, fileName: 'saved' })
    },
    async prints() {
      for (const kind of ['students', 'class']) await call(desk, 'print.toPdf', { job: { ...job, kind }, fileName: '' })
    },
    async 'backs up'() {
      await call(desk, 'backups.catchUp', undefined)
      await call(desk, 'backups.toPlace', { role: 'stick', title: 'Stick', isAnother: true })
    },
  }
}

/** A practice answer from a second window, from the call to its reply, while the teacher works in the first. */
export async function compareMoves(school: School, folder: string): Promise<string[]> {
  mkdirSync(folder, { recursive: true })
  const { page: desk, screen, stop } = await startWithSecondScreen(school.store.dataDir, folder)
  try {
    await call(desk, 'backups.catchUp', undefined)
    // This takes the children through their warm-up, and outlasts the launch's own upkeep.
    await movesDuring(screen, school, () => sleep(1000))
    const alone = await movesDuring(screen, school, () => sleep(1000))
    const describe = (when: string, times: number[]) => {
      const mostMs = itemAt(times, Math.ceil(times.length * 0.99) - 1)
      const [middle, most, slowest] = [median(times), mostMs, Math.max(...times)].map((ms) => ms.toFixed(1))
      const ratio = (mostMs / median(alone)).toFixed(2)
      return `A move ${when}: 99 in 100 within ${most} ms, ${ratio} × the median move alone (median ${middle} ms, slowest ${slowest} ms, ${times.length} moves)`
    }
    const lines = [describe('with nothing else running', alone)]
    for (const [what, work] of Object.entries(teachersWork(desk, school)))
      lines.push(describe(`while the teacher ${what}`, await movesDuring(screen, school, work)))
    return lines
  } finally {
    await stop()
    rmSync(folder, { recursive: true, force: true })
  }
}
