import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, root } from './shell.js'

export const resultsFolder = join(root, 'test-results')

/** @param {string} name */
function readReport(name) {
  const file = join(resultsFolder, name)
  return existsSync(file) ? readJson(file) : null
}

/**
 * Adds up the reports of both test runners. A runner that failed without a failing test counts as one failure.
 * @param {{ unit: number, e2e: number, package: number | null }} exitCodes The check of the package, if it ran, is one test.
 */
export function totalsLine(exitCodes) {
  const unit = readReport('unit.json')
  const e2e = readReport('e2e.json')?.stats
  const passed = (unit?.numPassedTests ?? 0) + (e2e?.expected ?? 0) + Number(exitCodes.package === 0)
  const failed =
    Math.max(unit?.numFailedTests ?? 0, Math.sign(exitCodes.unit)) +
    Math.max(e2e?.unexpected ?? 0, Math.sign(exitCodes.e2e)) +
    Math.sign(exitCodes.package ?? 0)
  const skipped = (unit?.numPendingTests ?? 0) + (e2e?.skipped ?? 0)
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`
}
