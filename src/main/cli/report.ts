import { resolve } from 'node:path'
import { app } from 'electron'
import { REPORT_KINDS, type PrintJob } from '../../api/printing'
import { Problem } from '../../api/problem'
import { PAPERS } from '../../api/settings'
import { LANGUAGES } from '../../core/languages'
import { preparePages } from '../desktop/windows'
import { writePdf } from '../desktop/printing'
import { serveApi } from '../desktop/serve-api'
import { choiceOption, dayOption, requiredOption, usageProblem } from './arguments'
import type { Command } from './command'
import { hasDisplay } from './display'
import { printResult } from './output'
import { runAgainOnVirtualDisplay } from './virtual-display'
import type { Session } from './session'

export const reportCommand: Command = {
  usage: `report --class NAME --out FILE.pdf [--kind ${REPORT_KINDS.join('|')}] [--from DAY] [--to DAY] [--paper a4|letter] [--language ${LANGUAGES.join('|')}]`,
  summary: 'Writes a page for each student, or another printout. The school’s page needs no --class',
  takesFile: false,
  options: ['class', 'out', 'kind', 'from', 'to', 'paper', 'language'],
  async run({ invocation, connect }) {
    const kind = choiceOption(invocation, 'kind', REPORT_KINDS) ?? 'students'
    const className = kind === 'school' ? invocation.options.class : requiredOption(invocation, 'class')
    const path = resolve(requiredOption(invocation, 'out'))
    const paper = choiceOption(invocation, 'paper', PAPERS)
    const language = choiceOption(invocation, 'language', LANGUAGES)
    const [from, to] = [dayOption(invocation, 'from'), dayOption(invocation, 'to')]
    if (from && to && from > to) throw usageProblem(`--from ${from} is after --to ${to}`)
    const { server, call } = await connect()
    const classId = await classToReportOn(call, className)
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
        options: kind === 'school' ? { from, to, onlyClassId: classId } : { from, to },
        command: { language },
      }
      await writePdf(job, path)
      await printResult(`Wrote ${path}\n`)
    }
  },
}

/** Null for the whole school. */
async function classToReportOn(call: Session['call'], className: string | undefined): Promise<string | null> {
  if (className === undefined) {
    const classes = await call('classes.list', undefined)
    if (!classes.some(({ isArchived, students }) => !isArchived && students.length > 0))
      throw new Problem('emptySchool')
    return null
  }
  const { id, name, studentCount } = await call('command.findClass', { name: className })
  if (studentCount === 0) throw new Problem('emptyClass', { name })
  return id
}
