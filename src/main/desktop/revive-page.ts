import type { BrowserWindow } from 'electron'

/** Chromium has already waited some seconds for a press to be heard. An old PC that is only busy gets this much more. */
const PATIENCE_MS = 15_000
const RELOAD_AFTER_MS = 500

/** Replaces a page that has crashed or frozen. Every move is already saved, so the new one carries on where it was. */
export function reviveLostPage(window: BrowserWindow, onLost: (reason: string) => unknown): void {
  const page = window.webContents
  let ending: NodeJS.Timeout | undefined
  const spare = () => (ending = void clearTimeout(ending))

  page.on('unresponsive', () => {
    ending ??= setTimeout(() => window.isDestroyed() || page.forcefullyCrashRenderer(), PATIENCE_MS)
  })
  page.on('responsive', spare)
  page.on('render-process-gone', (_event, { reason }) => {
    onLost(ending ? 'unresponsive' : reason)
    spare()
    if (reason !== 'launch-failed') setTimeout(() => window.isDestroyed() || window.reload(), RELOAD_AFTER_MS)
  })
}
