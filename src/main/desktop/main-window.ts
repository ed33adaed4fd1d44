import { join } from 'node:path'
import { app, screen } from 'electron'
import { isOpenOnThisPc, launchFolder } from '../launch-folder'
import { logFailure, logTo } from '../server/failure-log'
import { keepChromiumLean } from './lean-chromium'
import { createWindow, loadPage, preparePages } from './windows'
import { reviveLostPage } from './revive-page'
import { serveApi } from './serve-api'

const LAUNCH_OVER_MS = 10_000
const QUIT_LIMIT_MS = 30_000

// Neither is loaded before the page is on its way.
const openStore = async () => (await import('../launch-store')).launchStore()
const loadChores = () => import('../server/backups/chores')

/** Opens the app's window, or brings forward the one that already has this data folder. */
export async function openMainWindow(): Promise<void> {
  if (isOpenOnThisPc()) {
    process.stderr.write('Tablebrook is already open on this data folder.\n')
    return app.exit(0)
  }
  logTo(join(launchFolder().home, 'tablebrook.log'))
  keepChromiumLean()
  await preparePages({ ownsFolder: true })

  const room = screen.getPrimaryDisplay().workAreaSize
  const window = createWindow({
    width: Math.min(1366, room.width),
    height: Math.min(820, room.height),
    minWidth: Math.min(1000, room.width),
    minHeight: Math.min(680, room.height),
    backgroundColor: '#dcefe9',
    icon: join(app.getAppPath(), 'resources', 'icon.png'),
  })
  window.once('ready-to-show', () => window.show())
  const loaded = loadPage(window)
  serveApi(openStore)
  window.on('closed', () => app.quit())
  window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type === 'keyDown' && key === 'F11' && !isAutoRepeat) window.setFullScreen(!window.isFullScreen())
  })
  app.on('second-instance', () => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  reviveLostPage(window, async (reason) => {
    logFailure(`The page stopped: ${reason}`)
    const { announce } = await loadChores()
    announce({ code: 'pageRestarted', values: {} })
  })
  setTimeout(async () => (await loadChores()).keepUp(await openStore()), LAUNCH_OVER_MS)
  app.once('will-quit', async (event) => {
    event.preventDefault()
    setTimeout(() => app.exit(0), QUIT_LIMIT_MS)
    await (await loadChores()).windDown(await openStore())
    app.exit(0)
  })
  await loaded
  ;(await import('./log-off')).closeBeforeLogOff(window, await openStore())
}
