import { test } from '@playwright/test'

/** Skips a test on a machine that lacks what it needs. In `.ci/run` it fails instead. */
export function skipUnless(isThere: unknown, what: string) {
  if (isThere) return
  if (process.env.TABLEBROOK_NO_SKIPS) throw new Error(`This test needs ${what}`)
  console.log(`Skipped, since it needs ${what}: ${test.info().title}`)
  test.skip(true, `It needs ${what}`)
}
