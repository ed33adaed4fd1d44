import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** False once npm has installed Tablebrook as a package, which comes built and has no source. */
export const isCheckout = existsSync(join(root, 'src'))

/** @param {string} path */
export const tool = (path) => join(root, 'node_modules', path)

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** A failure that the user can act on, printed without a stack. */
export class SetupError extends Error {}

/**
 * Set-up speaks on standard error only, so that a command's results can be piped.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`)
}

/** @param {string} program */
export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))
}

/**
 * Runs a set-up step with all of its output on standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function runStep(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} its standard output, which is empty if it could not start
 */
export function outputOf(program, args) {
  return spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 }).stdout ?? ''
}

/**
 * Runs what the user asked for, and passes on a request to stop.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} the exit code
 */
export function runForUser([program = '', ...args], options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
  process.on('SIGINT', () => child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  return new Promise((resolve, reject) => {
    child.on('error', reject)
    child.on('exit', (code) => resolve(code ?? 1))
  })
}

/**
 * Runs a script's work, and ends with its exit code.
 * @param {() => Promise<number>} work
 */
export async function runScript(work) {
  // Editors built on Electron leave this set in their terminals.
  delete process.env.ELECTRON_RUN_AS_NODE
  try {
    process.exitCode = await work()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exitCode = 1
  }
}
