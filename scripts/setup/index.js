import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { root } from '../shell.js'
import { ensureBuild } from './build.js'
import { ensureElectron } from './electron.js'
import { ensurePackages } from './packages.js'
import { ensureSystem } from './system.js'

const lockFile = join(root, '.setup.lock')

/**
 * Does whatever set-up is still missing.
 * @param {{ needs?: import('./system.js').Need[], build?: boolean }} [options]
 * @returns {Promise<string>} the path of the Electron program
 */
export async function setUp({ needs = [], build = true } = {}) {
  // Two commands in one pipeline must not install or build at the same time.
  while (!takeLock()) await sleep(100)
  try {
    ensurePackages()
    const electron = ensureElectron()
    ensureSystem(electron, ['libraries', ...needs])
    if (build) ensureBuild()
    return electron
  } finally {
    rmSync(lockFile, { force: true })
  }
}

function takeLock() {
  try {
    writeFileSync(lockFile, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error
    if (holderHasDied()) rmSync(lockFile, { force: true })
    return false
  }
}

function holderHasDied() {
  try {
    process.kill(Number(readFileSync(lockFile, 'utf8')), 0)
    return false
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH'
  }
}
