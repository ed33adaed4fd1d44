import { spawnSync } from 'node:child_process'
import { app } from 'electron'
import { usageProblem } from './arguments'

export function runAgainOnVirtualDisplay(): void {
  const { error, status } = spawnSync('xvfb-run', ['-a', process.execPath, ...process.argv.slice(1)], {
    stdio: 'inherit',
  })
  if (error) throw usageProblem('There is no display, and xvfb-run is not installed to stand in for one')
  // The other process has already named its failure.
  if (status !== 0) app.exit(status ?? 1)
}
