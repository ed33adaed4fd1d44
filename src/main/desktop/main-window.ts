import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { app, screen } from 'electron'
import { isOpenOnThisPc, launchFolder } from '../launch-folder'
import { launchServer } from '../launch-server'
import { runInThread } from '../server/background/run-in-thread'
import { logFailure, logTo } from '../server/failure-log'
import { notePageRestart, startUpkeep, windDown } from '../server/lifetime'
import { hostRoom } from './host-room'
import { closeBeforeLogOff } from './log-off'
import { reviveLostPage } from './revive-page'
import { serveApi } from './serve-api'
import { createWindow, loadPage, preparePages } from './windows'

const QUIT_LIMIT_MS = 30_000

/** Opens the app's window, or brings forward the one that already has this data folder. */
export async function openMainWindow(): Promise<void> {
  if (isOpenOnThisPc()) {
    process.stderr.write('Tablebrook is already open on this data folder.\n')
    return app.exit(0)
  }
  logTo(join(launchFolder().home, 'tablebrook.log'))
  // Linux has no voices without it. With no sound card Speech Dispatcher can lock up, and the app then cannot quit.
  if (existsSync('/dev/snd') || process.env.SPEECHD_ADDRESS) app.commandLine.appendSwitch('enable-speech-dispatcher')
  await preparePages({ ownsFolder: true })

  const workArea = screen.getPrimaryDisplay().workAreaSize
  const window = createWindow({
    width: Math.min(1366, workArea.width),
    height: Math.min(820, workArea.height),
    minWidth: Math.min(1000, workArea.width),
    minHeight: Math.min(680, workArea.height),
    backgroundColor: '#dcefe9',
    icon: join(app.getAppPath(), 'resources', 'icon.png'),
  })
  window.once('ready-to-show', () => window.show())
  const loaded = loadPage(window)
  const server = launchServer({ runTask: runInThread })
  serveApi(server)
  window.on('closed', () => app.quit())
  window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type === 'keyDown' && key === 'F11' && !isAutoRepeat) window.setFullScreen(!window.isFullScreen())
  })
  app.on('second-instance', () => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  reviveLostPage(window, (reason) => {
    logFailure(`The page stopped: ${reason}`)
    notePageRestart(server)
  })
  hostRoom(window, server)
  closeBeforeLogOff(window, server)
  app.once('will-quit', async (event) => {
    event.preventDefault()
    setTimeout(() => app.exit(0), QUIT_LIMIT_MS)
    await windDown(server)
    app.exit(0)
  })
  await loaded
  startUpkeep(server)
}
