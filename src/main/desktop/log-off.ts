import { app, type BrowserWindow } from 'electron'
import { placeOf } from '../server/backups/places'
import { salvage } from '../server/salvage'
import type { Store } from '../server/database/store'

/** At a log-off Windows ends the program with no quit event. Where there is a closing backup to make, it has to wait. */
export function closeBeforeLogOff(window: BrowserWindow, store: Store): void {
  window.on('query-session-end', (event) => {
    if (!salvage(() => placeOf(store, 'second'))) return
    event.preventDefault()
    app.quit()
  })
}
