import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isCheckout, root, SetupError } from '../shell.js'
import { ensureBuild } from './build.js'
import { ensureElectron, installedProgram } from './electron.js'
import { ensurePackages } from './packages.js'
import { ensureSystem } from './system.js'

const lockFile = join(root, '.setup.lock')

/**
 * Does whatever set-up is still missing.
 * @param {{ needs?: import('./system.js').Need[], build?: boolean }} [options]
 * @returns {Promise<string>} the path of the Electron program
 */
export async function setUp({ needs = [], build = true } = {}) {
  if (!isCheckout && !existsSync(join(root, 'out', 'main'))) {
    throw new SetupError(
      'Tablebrook was installed without being built; install it again, and let npm run its "prepare" script.',
    )
  }
  // An installed copy may belong to the administrator, so nothing is written to it once it has its runtime.
  const ready = !isCheckout && installedProgram()
  if (ready) {
    ensureSystem(ready, ['libraries', ...needs])
    return ready
  }
  // Two commands in one pipeline must not install or build at the same time.
  while (!takeLock()) await sleep(100)
  try {
    if (isCheckout) ensurePackages()
    const electron = ensureElectron()
    ensureSystem(electron, ['libraries', ...needs])
    if (isCheckout && build) ensureBuild()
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
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') {
      throw new SetupError(`Set-up cannot write to ${root}; run this once as the user who owns that folder.`)
    }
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
