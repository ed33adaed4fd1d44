import { app, type BrowserWindow } from 'electron'
import { placeOf } from '../safekeeping/places'
import { salvage } from '../salvage'
import type { Store } from '../storage/store'

/** At a log-off Windows ends the program with no quit event. Where there is a closing backup to make, it has to wait. */
export function closeBeforeLogOff(window: BrowserWindow, store: Store): void {
  window.on('query-session-end', (event) => {
    if (!salvage(() => placeOf(store, 'second'))) return
    event.preventDefault()
    app.quit()
  })
}
