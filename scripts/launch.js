import { setUp } from './setup/index.js'
import { hasDisplay, sandboxFlags } from './setup/system.js'
import { root, runForUser } from './shell.js'

/**
 * Sets up what is missing, and runs the app: its window, or the command in the arguments.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 */
export async function launch(args, options) {
  const electron = await setUp({ needs: args.includes('report') && !hasDisplay ? ['virtualDisplay'] : [] })
  // Chromium can remark on missing desktop services before the app has had a chance to quieten it.
  const quiet = args.some((arg) => arg.startsWith('--enable-logging')) ? [] : ['--log-level=3']
  return runForUser([electron, ...sandboxFlags, ...quiet, root, ...args], options)
}
