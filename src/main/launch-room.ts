import { join } from 'node:path'
import { app } from 'electron'
import type { Listen } from './server/room/hosting'

/** A PC that never opens the room never loads its libraries. */
export const listenForBrowsers: Listen = async (...where) => {
  const { listenWith } = await import('./room/listen')
  return listenWith(join(app.getAppPath(), 'out', 'room'))(...where)
}
