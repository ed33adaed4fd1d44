import { median } from '../src/core/lists'

export interface Comparison {
  what: string
  ms: number
  baseline: string
  baselineMs: number
}

export function timeMs(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** Takes turns between the two, so that a busy moment of the machine falls on both alike. */
export function medianPair(runs: number, one: () => number, other: () => number): { ms: number; baselineMs: number } {
  const pairs = Array.from({ length: runs }, () => [one(), other()] as const)
  return { ms: median(pairs.map(([ms]) => ms)), baselineMs: median(pairs.map(([, ms]) => ms)) }
}

export function comparisonText({ what, ms, baseline, baselineMs }: Comparison): string {
  return `${what}: ${ms.toFixed(2)} ms, ${(ms / baselineMs).toFixed(2)} × ${baseline} (${baselineMs.toFixed(2)} ms)`
}
