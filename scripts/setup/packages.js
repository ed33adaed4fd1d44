import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, runStep, say, SetupError } from '../shell.js'

const stampFile = join(root, 'node_modules', '.tablebrook-lock-hash')

/** Installs the npm packages unless they already match the lock file. */
export function ensurePackages() {
  const lockHash = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === lockHash) return

  say('Installing the npm packages…')
  // Every package ships its binaries, so no install script has to run.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  // An npm command that this runs under would pass its own settings on.
  args.push('--global=false', '--dry-run=false')
  if (!runStep('npm', args, { shell: process.platform === 'win32' })) {
    throw new SetupError('The npm packages could not be installed; check the network connection and try again.')
  }
  writeFileSync(stampFile, lockHash)
}

/**
 * In a global install from git, npm links the command to a clone that it then deletes, and reports success.
 * https://github.com/npm/cli/issues/4148
 */
export function refuseLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isGitClone, npm_config_global, npm_config_install_links } = process.env
  if (isGitClone && npm_config_global === 'true' && npm_config_install_links !== 'true') {
    throw new SetupError('npm would leave a command that does not run; install again with --install-links beside -g.')
  }
}
