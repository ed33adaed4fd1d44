import type { Page } from '@playwright/test'
import { median } from '../../src/core/lists'
import type { Comparison } from '../measure'
import type { School } from '../school'
import { startApp } from './running'

const ROUNDS = 7

/** Each page's path, and what is on it once it has its figures. */
const PAGES = {
  'At a glance': ['', '.class-table'],
  Matrix: ['/matrix', 'td button .tile'],
  'Why they miss': ['/causes', '.figure-row'],
  'Over time': ['/trend', '.pair > :last-child .times-grid'],
  'Games and sittings': ['/record', 'a[href*="/record/"]'],
  Tomorrow: ['/tomorrow', 'ol.facts h3'],
  'A child': ['/student/CHILD', '.pair > :last-child .times-grid'],
} as const

/** Goes to a path, and gives the time until the frame that shows the selector has been drawn. */
function timeOpening(page: Page, path: string, selector: string): Promise<number> {
  return page.evaluate(
    async ([hash = '', wanted = '']) => {
      const startMs = performance.now()
      location.hash = hash
      while (!document.querySelector(wanted)) {
        if (performance.now() - startMs > 30_000) throw new Error(`${hash} does not show ${wanted}`)
        await new Promise((resolve) => setTimeout(resolve, 1))
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      return performance.now() - startMs
    },
    [path, selector],
  )
}

export async function comparePages(large: School, usual: School): Promise<Comparison[]> {
  const sides = []
  for (const school of [large, usual]) sides.push({ school, ...(await startApp(school.store.dataDir)) })

  const comparisons = []
  for (const [name, [path, selector]] of Object.entries(PAGES)) {
    const times = sides.map((): number[] => [])
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const [side, { page, school }] of sides.entries()) {
        const base = `/desk/${school.classId}`
        await timeOpening(page, `${base}/deck`, 'a.here[href$="/deck"]')
        times[side]?.push(
          await timeOpening(page, base + path.replace('CHILD', school.studentIds[round] ?? ''), selector),
        )
      }
    }
    const [ms = NaN, baselineMs = NaN] = times.map(median)
    comparisons.push({ what: `Opening “${name}”, 350 students`, ms, baseline: 'the same with 35', baselineMs })
  }
  for (const { stop } of sides) await stop()
  return comparisons
}
