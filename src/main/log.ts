import log from 'electron-log/node.js'
import { describeForLog } from './problems'

export function logTo(path: string): void {
  log.transports.file.resolvePathFn = () => path
}

/** The one way to write to the log. `place` is a fixed word, such as a route's name. */
export function logFailure(place: string, error?: unknown): void {
  log.error(place, error === undefined ? '' : describeForLog(error))
}
