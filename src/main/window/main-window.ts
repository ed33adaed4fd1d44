import { join } from 'node:path'
import { app, screen } from 'electron'
import { canWriteTo } from '../files'
import { launchFolder, storeIn } from '../launch-folder'
import { logFailure, logTo } from '../log'
import { createWindow, loadPage, preparePages } from './pages'
import { serveApi } from './serve-api'

/** Opens the app's window, or brings forward the one that already has this data folder. */
export async function openMainWindow(dataDir: string): Promise<void> {
  // With no usable folder there is no lock to take, and the window opens to say what is wrong.
  if (canWriteTo(app.getPath('userData')) && !app.requestSingleInstanceLock()) {
    process.stderr.write('Tablebrook is already open on this data folder.\n')
    return app.exit(0)
  }
  logTo(join(launchFolder().home, 'tablebrook.log'))
  await preparePages()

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
  const store = storeIn(dataDir)
  serveApi(store)
  window.on('closed', () => app.quit())
  window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type === 'keyDown' && key === 'F11' && !isAutoRepeat) window.setFullScreen(!window.isFullScreen())
  })
  app.on('second-instance', () => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
  })

  const [{ announce, keepUp }] = await Promise.all([import('./safekeeping/chores'), loaded])
  keepUp(store)
  // Every move is already saved, so a new page carries on where the lost one was.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    logFailure(`The page stopped: ${reason}`)
    announce({ code: 'pageRestarted', values: {} })
    if (reason !== 'launch-failed') setTimeout(() => window.isDestroyed() || window.reload(), 500)
  })
}
