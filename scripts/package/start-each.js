// Installs each package that is named, starts it and prints a report. The deb and the Windows installer change the
// system, so this is for a build machine that is thrown away afterwards.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { sandboxFlags } from '../setup/system.js'
import { printFirstReport } from './first-report.js'
import { INSTALLS } from './installing.js'

const files = process.argv.slice(2)
assert.ok(files.length > 0, 'name the packages to start')

for (const file of files) {
  const install = Object.entries(INSTALLS).find(([ending]) => file.endsWith(ending))?.[1]
  assert.ok(install, `there is no way to start ${file}`)
  const folder = mkdtempSync(join(tmpdir(), 'tablebrook-package-'))
  install(resolve(file), folder, (program) => {
    /** @param {string[]} args */
    const tablebrook = (...args) =>
      execFileSync(program, [...sandboxFlags, ...args, '--data-dir', 'data'], { cwd: folder, timeout: 300_000 })
    printFirstReport(tablebrook, folder)
  })
  console.log(`✓ ${basename(file)} starts, and prints a report`)
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
}
