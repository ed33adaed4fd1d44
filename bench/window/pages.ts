import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { NO_FILTER } from '../../src/core/learning/filter'
import { itemAt, median } from '../../src/core/lists'
import type { Comparison } from '../measure'
import { addMocksAndGoals } from '../mocks'
import type { School } from '../school'
import { call, startApp } from './running'

const ROUNDS = 7
/** Chromium ignores changes of address beyond 200 in ten seconds, and the router makes some of its own. */
const PAUSE_MS = 200

/** A page's address, and what is on it once it has its figures. */
type Opening = readonly [path: string, selector: string]

const HELP: Opening = ['/desk/help', 'main .box.page']

/** Every page of the desk. Each round opens another child, and another entry of History. */
async function pagesOf(
  page: Page,
  { store, classId, studentIds }: School,
): Promise<Record<string, (round: number) => Opening>> {
  addMocksAndGoals(store, classId, studentIds)
  const base = `/desk/${classId}`
  const games = await call(page, 'record.occasions', { classId, filter: NO_FILTER, most: ROUNDS })
  const recipe = { isShared: false, count: 20 as const, focus: [], withMissingNumbers: false, seed: 1 }
  const { setId } = await call(page, 'paper.make', { classId, studentIds, ...recipe })
  const bothGrids = '.pair:has(> :first-child .times-grid) > :last-child .times-grid'
  return {
    Tables: () => [base, '.children-by-tables'],
    'Class grid': () => [`${base}/grid`, '.class-table'],
    'Every fact': () => [`${base}/matrix`, 'td button[title] .tile'],
    Checks: () => [`${base}/checks`, '.score-grid'],
    Fluency: () => [`${base}/fluency`, '.fluency-table'],
    'A child’s goal': (round) => [`${base}/fluency/${itemAt(studentIds, round)}`, '.goal-page .goal-graph'],
    'Why they miss': () => [`${base}/causes`, '.figure-row'],
    'Over time': () => [`${base}/trend`, bothGrids],
    History: () => [`${base}/record`, 'a[href*="/record/"]'],
    'An entry of History': (round) => [`${base}/record/${itemAt(games, round).id}`, '.with-aside .figure'],
    'A child': (round) => [`${base}/student/${itemAt(studentIds, round)}`, bothGrids],
    Tomorrow: () => [`${base}/tomorrow`, 'ol.facts h3'],
    Weeks: () => [`${base}/weeks`, '.ticks'],
    Groups: () => [`${base}/groups`, '.saved-groups'],
    Children: () => [`${base}/students`, 'li a[href*="/student/"]'],
    Deck: () => [`${base}/deck`, '.times-grid'],
    Languages: () => [`${base}/languages`, 'main .many'],
    Learning: () => [`${base}/learning`, 'main .settings'],
    Comfort: () => [`${base}/comfort`, 'td.tick'],
    Station: () => [`${base}/station`, 'li .place'],
    Worksheets: () => [`${base}/paper`, '.print-panel .sheet'],
    'Printing sheets again': () => [`${base}/paper/${setId}/print`, '.print-panel .sheet'],
    Marking: () => [`${base}/paper/${setId}/mark`, '.marking'],
    Print: () => [`${base}/reports`, '.gallery .sheet'],
    'New class': () => ['/desk/new', 'main form'],
    Backups: () => ['/desk/backups', '.topics'],
    PIN: () => ['/desk/pin', '.box.state'],
  }
}

/** Goes to a path, and gives the time until the frame that shows the selector has been drawn. */
function timeOpening(page: Page, opening: Opening): Promise<number> {
  return page.evaluate(async ([hash, wanted]) => {
    const startMs = performance.now()
    location.hash = hash
    await new Promise<void>((resolve, reject) => {
      const observer = new MutationObserver(look)
      function look() {
        if (!document.querySelector(wanted)) return
        observer.disconnect()
        resolve()
      }
      observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['class'] })
      look()
      setTimeout(() => reject(new Error(`${hash} does not show ${wanted}, at ${location.hash}`)), 30_000)
    })
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    return performance.now() - startMs
  }, opening)
}

/** Comes from another tab of the class, once that has been drawn and the page before it has had its last reply. */
async function timeFromTab(page: Page, classId: string, opening: Opening): Promise<number> {
  const tab = opening[0].endsWith('/deck') ? 'learning' : 'deck'
  await timeOpening(page, [`/desk/${classId}/${tab}`, `a.here[href$="/${tab}"]`])
  await call(page, 'lock.status', undefined)
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)))
  await sleep(PAUSE_MS)
  if ((await page.locator(opening[1]).count()) > 0) throw new Error(`The ${tab} tab already shows ${opening[1]}`)
  return timeOpening(page, opening)
}

export async function openEveryPage(page: Page, school: School): Promise<void> {
  for (const openingIn of Object.values(await pagesOf(page, school)))
    await timeFromTab(page, school.classId, openingIn(0))
}

export async function comparePages(school: School): Promise<Comparison[]> {
  const { page, stop } = await startApp(school.store.dataDir)
  try {
    // The automatic backup would otherwise fall among the first pages.
    await call(page, 'backups.catchUp', undefined)
    const comparisons = []
    for (const [name, openingIn] of Object.entries(await pagesOf(page, school))) {
      const times: number[] = []
      const helpTimes: number[] = []
      for (let round = 0; round < ROUNDS; round += 1) {
        helpTimes.push(await timeFromTab(page, school.classId, HELP))
        times.push(await timeFromTab(page, school.classId, openingIn(round)))
      }
      comparisons.push({
        what: `Opening “${name}”`,
        ms: median(times),
        baseline: 'opening Help',
        baselineMs: median(helpTimes),
      })
    }
    return comparisons
  } finally {
    await stop()
  }
}
