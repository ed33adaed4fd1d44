import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PrintJob } from '../src/api/printing'
import { median } from '../src/core/lists'
import { hasDisplay } from '../src/main/cli/display'
import type { Comparison } from './measure'
import type { School } from './school'

const ROUNDS = 7

/** It fills a page. */
const PLAIN_TEXT = 'The heron stands still by the brook, and the otter counts the stones in rows of seven. '.repeat(55)

/** Reports for a class against as many pages of plain text, from the call to the written PDF. The app must be built. */
export function compareReports({ store, classId, studentIds }: School): Comparison {
  const onA4 = { studentIds: null, paper: 'a4', isLandscape: false } as const
  const [reports = [], plain = []] = timeJobs(store.dataDir, [
    { ...onA4, kind: 'students', classId, options: {} },
    { ...onA4, kind: 'plainText', classId: null, options: { texts: studentIds.map(() => PLAIN_TEXT) } },
  ])
  return {
    what: `Reports for ${studentIds.length} children, as a PDF`,
    ms: median(reports),
    baseline: `${studentIds.length} pages of plain text`,
    baselineMs: median(plain),
  }
}

/** Starts the real app, with a script in its main process that saves the jobs in turns. */
function timeJobs(dataDir: string, jobs: PrintJob[]): number[][] {
  // This file runs as a bundle in out/programs/NAME.
  const root = join(import.meta.dirname, '..', '..', '..')
  const plan = join(dataDir, 'print-plan.json')
  writeFileSync(plan, JSON.stringify({ jobs, rounds: ROUNDS, filePath: join(dataDir, 'bench.pdf') }))
  const [program = '', ...args] = [
    ...(hasDisplay() ? [] : ['xvfb-run', '-a']),
    process.execPath,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    '--require',
    join(root, 'bench', 'time-printing.cjs'),
    root,
    '--disable-gpu',
    '--data-dir',
    dataDir,
  ]
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, TABLEBROOK_PRINT_PLAN: plan }
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: 'utf8' })
  if (status !== 0) throw new Error(`The reports could not be timed: ${error?.message ?? stderr}`)
  return JSON.parse(stdout)
}
