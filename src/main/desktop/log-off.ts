import { app, type BrowserWindow } from 'electron'
import { hasClosingWork } from '../server/lifetime'
import type { Server } from '../server/server'

/** At a log-off Windows ends the program with no quit event. Where there is a closing backup to make, it has to wait. */
export function closeBeforeLogOff(window: BrowserWindow, server: Server): void {
  window.on('query-session-end', (event) => {
    if (!hasClosingWork(server)) return
    event.preventDefault()
    app.quit()
  })
}
