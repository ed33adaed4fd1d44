import { median, range } from '../../src/core/lists'
import type { Comparison } from '../measure'
import { startApp, startBlank, type Running } from './running'

const ROUNDS = 21

async function launchMsOf(starting: Promise<Running>): Promise<number> {
  const { launchMs, stop } = await starting
  await stop()
  return launchMs
}

export async function compareLaunch(dataDir: string, blankDir: string): Promise<Comparison> {
  const times = { app: [] as number[], blank: [] as number[] }
  for (const round of range(0, ROUNDS)) {
    const [app, blank] = [await launchMsOf(startApp(dataDir)), await launchMsOf(startBlank(blankDir))]
    // The first round fills the caches.
    if (round === 0) continue
    times.app.push(app)
    times.blank.push(blank)
  }
  return {
    what: 'Launch to the first screen',
    ms: median(times.app),
    baseline: 'a blank window',
    baselineMs: median(times.blank),
  }
}
