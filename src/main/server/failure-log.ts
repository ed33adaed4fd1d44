import { createRequire } from 'node:module'
import type Log from 'electron-log'
import { describeForLog } from './problems'

let logPath: string | undefined

export function logTo(path: string): void {
  logPath = path
}

/** Null unless this is the window's thread, which alone keeps a log. */
function openLog(): typeof Log | null {
  const path = logPath
  if (!path) return null
  // Most launches log nothing, so the library is loaded only now.
  const log: typeof Log = createRequire(import.meta.url)('electron-log/node.js')
  // Otherwise it looks for a package.json above the working folder, and with none there it writes nothing.
  log.transports.file.setAppName('Tablebrook')
  log.transports.file.resolvePathFn = () => path
  return log
}

/** `place` is a fixed word, such as a route's name. */
export function logFailure(place: string, error?: unknown): void {
  openLog()?.error(place, error === undefined ? '' : describeForLog(error))
}

/** Takes the statement without its values, which may be about a child. */
export function logSlowQuery(sql: string, ms: number): void {
  openLog()?.warn(`A query took ${Math.round(ms)} ms: ${sql.replace(/\s+/g, ' ').trim()}`)
}
