import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isRoot } from '../setup/system.js'
import { printFirstReport } from './first-report.js'

const NOBODY = 65534
const user = isRoot ? { uid: NOBODY, gid: NOBODY } : {}
const PROGRAM = '/usr/bin/tablebrook'

/** @param {string[]} args */
const dpkg = (...args) => (isRoot ? execFileSync('dpkg', args) : execFileSync('sudo', ['-n', 'dpkg', ...args]))

/**
 * Null if it can be checked here.
 * @param {string} deb
 */
export function obstacleToInstalling(deb) {
  if (!existsSync(deb)) return 'this system has no dpkg-deb'
  if (!isRoot && !process.env.TABLEBROOK_NO_SKIPS) return 'installing it needs root'
  return existsSync(PROGRAM) ? 'Tablebrook is installed here already' : null
}

/**
 * Installs it, prints a report as an ordinary user with Chromium's sandbox on, and removes it again.
 * @param {string} deb
 */
export function checkDeb(deb) {
  const home = mkdtempSync(join(tmpdir(), 'tablebrook-deb-'))
  if (isRoot) chownSync(home, NOBODY, NOBODY)
  const asUser = { cwd: home, ...user, env: { PATH: process.env.PATH, HOME: home }, timeout: 120_000 }
  dpkg('--install', deb)
  try {
    printFirstReport((...args) => execFileSync('tablebrook', args, asUser), home)
    assert.notEqual(statSync(join(home, 'otters.pdf')).uid, 0)
  } finally {
    dpkg('--purge', 'tablebrook')
  }
  assert.ok(!existsSync('/opt/Tablebrook'), 'removing it must leave no program')
  assert.ok(existsSync(join(home, '.config', 'Tablebrook', 'tablebrook.db')), 'removing it must spare the data')
  rmSync(home, { recursive: true, force: true, maxRetries: 10 })
}
