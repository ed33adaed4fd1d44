import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { app } from 'electron'
import { REPORT_KINDS, type PrintJob } from '../../api/printing'
import { Problem } from '../../api/problem'
import { PAPERS } from '../../api/settings'
import { preparePages } from '../desktop/windows'
import { writePdf } from '../desktop/printing'
import { serveApi } from '../desktop/serve-api'
import { choiceOption, requiredOption, usageProblem } from './arguments'
import type { Command } from './command'
import { hasDisplay } from './display'
import { printResult } from './output'

export const reportCommand: Command = {
  usage: 'report --class NAME --out FILE.pdf [--kind students|class] [--paper a4|letter]',
  summary: 'Writes a page for each student, or the class overview',
  takesFile: false,
  options: ['class', 'out', 'kind', 'paper'],
  async run({ invocation, connect }) {
    const className = requiredOption(invocation, 'class')
    const path = resolve(requiredOption(invocation, 'out'))
    const kind = choiceOption(invocation, 'kind', REPORT_KINDS) ?? 'students'
    const paper = choiceOption(invocation, 'paper', PAPERS)
    const { server, call } = await connect()
    const { id: classId, name, studentCount } = await call('command.findClass', { name: className })
    if (studentCount === 0) throw new Problem('emptyClass', { name })
    if (!hasDisplay()) return runAgainOnVirtualDisplay()

    return async () => {
      app.disableHardwareAcceleration()
      // Otherwise Electron quits as the hidden window closes, before the file is written.
      app.on('window-all-closed', () => undefined)
      await preparePages({ ownsFolder: false })
      serveApi(server)
      const job: PrintJob = {
        kind,
        classId,
        studentIds: null,
        paper: paper ?? (await call('settings.get', undefined)).paper,
        isLandscape: false,
        options: {},
      }
      await writePdf(job, path)
      await printResult(`Wrote ${path}\n`)
    }
  },
}

function runAgainOnVirtualDisplay(): void {
  const { error, status } = spawnSync('xvfb-run', ['-a', process.execPath, ...process.argv.slice(1)], {
    stdio: 'inherit',
  })
  if (error) throw usageProblem('There is no display, and xvfb-run is not installed to stand in for one')
  // The other process has already named its failure.
  if (status !== 0) app.exit(status ?? 1)
}
