import { createRequire } from 'node:module'
import type Log from 'electron-log'
import { describeForLog } from './problems'

let logPath: string | undefined

export function logTo(path: string): void {
  logPath = path
}

/** The one way to write to the log, which only the window keeps. `place` is a fixed word, such as a route's name. */
export function logFailure(place: string, error?: unknown): void {
  const path = logPath
  if (!path) return
  // Most launches log nothing, so the library is loaded only now.
  const log: typeof Log = createRequire(import.meta.url)('electron-log/node.js')
  // Otherwise it looks for a package.json above the working folder, and with none there it writes nothing.
  log.transports.file.setAppName('Tablebrook')
  log.transports.file.resolvePathFn = () => path
  log.error(place, error === undefined ? '' : describeForLog(error))
}
