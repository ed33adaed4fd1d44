import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { itemAt } from '../../src/core/lists'
import { editStudent } from '../../src/main/server/school/roster'
import type { School } from '../school'
import { call, startApp } from './running'

const QUESTIONS = 60
const FRAME_MS = 1000 / 60
const SLOWER = 4

/** Presses a key, and gives the time from the key's event until the frame that shows its effect has been drawn. */
async function timeKey(page: Page, key: string): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) =>
      addEventListener(
        'keydown',
        ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            observer.disconnect()
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
          })
          observer.observe(document.body, { subtree: true, childList: true, characterData: true })
        },
        { once: true, capture: true },
      ),
    ),
  }))
  await page.keyboard.press(key)
  return timing.evaluate(({ ms }) => ms)
}

/** Answers practice questions. Enter is the hard case: its answer is saved before the screen changes. */
export async function measureKeys({ store, classId, studentIds }: School): Promise<string> {
  const studentId = itemAt(studentIds, 0)
  editStudent(store, studentId, { typing: { firstKeyMs: 1000, totalMs: 1500 } })
  const { page, stop } = await startApp(store.dataDir)
  // A backup comes once in a quarter of an hour, but would fall on a tenth of these presses.
  await call(page, 'backups.catchUp', undefined)
  await page.evaluate((hash) => void (location.hash = hash), `/practice/${classId}/${studentId}`)
  const question = page.getByRole('region', { name: 'Question', exact: true }).locator('.question')
  await page.getByRole('button', { name: 'Start' }).click()
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWER })

  const times = { digits: [] as number[], enter: [] as number[] }
  for (let asked = 0; asked < QUESTIONS; asked += 1) {
    await sleep(1200)
    const text = await question.innerText()
    const [first = 1, second = 1] = (text.match(/\d+/g) ?? []).map(Number)
    for (const digit of String(/=\s*\d/.test(text) ? second / first : first * second)) {
      times.digits.push(await timeKey(page, digit))
      await sleep(200)
    }
    times.enter.push(await timeKey(page, 'Enter'))
  }
  await stop()

  const all = [...times.digits, ...times.enter]
  const framesOf = (some: number[]) =>
    (
      itemAt(
        some.toSorted((a, b) => a - b),
        Math.ceil(some.length * 0.95) - 1,
      ) / FRAME_MS
    ).toFixed(1)
  return `Key press to paint, ${SLOWER} times slower: 95 in 100 within ${framesOf(all)} frames (digits ${framesOf(times.digits)}, Enter ${framesOf(times.enter)}; ${all.length} presses)`
}
