// Uses a Linux archive as a school would: unpacked far from the checkout, by an account with nothing set up.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { networkInterfaces, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { noServicesIn } from '../no-services.js'
import { sandboxFlags } from '../setup/system.js'
import { checkDeb, obstacleToInstalling } from './check-deb.js'
import { printFirstReport } from './first-report.js'
import { visitWindow } from './window.js'

const folder = mkdtempSync(join(tmpdir(), 'tablebrook-package-'))
const app = join(folder, 'Our Programs')
const program = join(app, 'tablebrook')
const { PATH, DISPLAY, XAUTHORITY } = process.env
const headless = { cwd: folder, env: { PATH, HOME: folder, ...noServicesIn(folder), TABLEBROOK_LANGUAGE: 'en-GB' } }
const onScreen = { cwd: folder, env: { ...headless.env, DISPLAY, XAUTHORITY } }

/** @param {string[]} args */
function tablebrook(...args) {
  return execFileSync(program, [...sandboxFlags, ...args], { ...headless, encoding: 'utf8', timeout: 120_000 })
}

/** The paths in an asar file, whose index is JSON after sixteen bytes of lengths. */
function packedFiles() {
  const bytes = readFileSync(join(app, 'resources', 'app.asar'))
  /** @typedef {{ files?: Record<string, Entry> }} Entry */
  /** @type {(entry: Entry, path: string) => string[]} */
  const list = ({ files }, path) =>
    files ? Object.entries(files).flatMap(([name, entry]) => list(entry, `${path}/${name}`)) : [path]
  return list(JSON.parse(bytes.toString('utf8', 16, 16 + bytes.readUInt32LE(12))), '')
}

/** @type {Record<string, () => unknown>} */
const steps = {
  unpacks() {
    mkdirSync(app)
    execFileSync('tar', ['-xzf', resolve(process.argv[2] ?? ''), '-C', app, '--strip-components=1'])
  },
  'holds only what it needs to run'() {
    const needed =
      /^\/(package\.json|resources\/icon\.png|out\/(main|preload|renderer|room)\/|node_modules\/(better-sqlite3|electron-log)\/)/
    const files = packedFiles()
    assert.deepEqual(
      files.filter((path) => !needed.test(path) || /\.(map|ts|c|h|cpp)$/.test(path)),
      [],
    )
    assert.deepEqual(
      files.filter((path) => path.endsWith('.node')),
      [`/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`],
    )
  },
  'carries the licences of its runtime, libraries, typeface and pictures'() {
    assert.ok(readdirSync(app).includes('LICENSES.chromium.html'))
    const licences = readFileSync(join(app, 'resources', 'THIRD-PARTY-LICENCES.txt'), 'utf8')
    for (const part of [
      'vue ',
      'zod ',
      'csv-parse ',
      'better-sqlite3 ',
      '@lucide/vue ',
      'core-js ',
      '@fontsource/andika ',
    ]) {
      assert.ok(licences.includes(`\n${part}`), `the licence of ${part}is missing`)
    }
    assert.match(licences, /Copyright \(c\) Microsoft Corporation/)
  },
  async 'has its fuses set'() {
    const wire = await getCurrentFuseWire(program)
    const { RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments, OnlyLoadAppFromAsar } =
      FuseV1Options
    const fuses = [RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments, OnlyLoadAppFromAsar]
    assert.equal(String.fromCharCode(...fuses.map((fuse) => wire[fuse] ?? 0)), '0001')
  },
  'imports answers, and prints a report'() {
    printFirstReport(tablebrook, folder)
    const text = execFileSync('pdftotext', [join(folder, 'otters.pdf'), '-'], { encoding: 'utf8' })
    assert.match(text, /Amara[^\f]*\f[^\f]*Ben[^\f]*\f$/)
  },
  async 'opens its window on that class, and backs it up in a worker thread'() {
    const script = "window.tablebrook.call('backups.catchUp')"
    await visitWindow([program, ...sandboxFlags], onScreen, { text: 'Otters', script })
    assert.match(readdirSync(join(folder, '.config', 'Tablebrook', 'backups')).join('\n'), /\.db$/m)
  },
}

const deb = resolve(process.argv[3] ?? '')
const obstacle = obstacleToInstalling(deb)
if (!obstacle) steps['installs from its .deb, and prints a report for an ordinary user'] = () => checkDeb(deb)
else if (process.env.TABLEBROOK_NO_SKIPS) assert.fail(`The .deb cannot be checked, since ${obstacle}`)
else console.log(`The .deb is not checked, since ${obstacle}.`)

console.log(`The packaged app, ${Object.keys(networkInterfaces()).length === 0 ? 'with no' : 'with a'} network:`)
try {
  for (const [name, step] of Object.entries(steps)) {
    await step()
    console.log(`  ✓ ${name}`)
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
}
