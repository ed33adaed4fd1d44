import { BrowserWindow, screen, type Display, type WebContents } from 'electron'
import type { Projector } from '../server/desktop'
import { tell } from './events'
import { createWindow, loadPage } from './windows'

interface Showing {
  lessonId: string
  /** The teacher's own window. */
  panel: BrowserWindow
  /** Her page is for the class to see, so it fills the screen unless there is a second display. */
  isOnStage: boolean
}

let showing: Showing | null = null
let projector: BrowserWindow | null = null
let hasKeys = false
let isSwapped = false
let madeFullScreen: BrowserWindow | null = null
let isWatching = false

/** Two displays that show the same picture count as one. */
function displaysInUse(): { own: Display; second: Display } | null {
  const all = screen.getAllDisplays()
  const own = all.find(({ internal }) => internal) ?? screen.getPrimaryDisplay()
  const second = all.find(({ bounds }) => bounds.x !== own.bounds.x || bounds.y !== own.bounds.y)
  if (!second) return null
  return isSwapped ? { own: second, second: own } : { own, second }
}

function isOn(window: BrowserWindow, display: Display): boolean {
  return screen.getDisplayMatching(window.getBounds()).id === display.id
}

function openProjector({ panel }: Showing, { bounds }: Display): BrowserWindow {
  const window = createWindow({
    ...bounds,
    frame: false,
    skipTaskbar: true,
    backgroundColor: '#dcefe9',
    webPreferences: { backgroundThrottling: false },
  })
  window.once('ready-to-show', () => {
    window.showInactive()
    window.setFullScreen(true)
  })
  // A touch on a whiteboard must not take the keys from her panel.
  window.on('focus', () => hasKeys || panel.isDestroyed() || panel.focus())
  hasKeys = false
  window.webContents.on('render-process-gone', () => setTimeout(() => window.isDestroyed() || window.reload(), 500))
  // Closed by hand. Until it is back, her panel counts as being on show.
  window.on('closed', () => {
    if (projector !== window) return
    projector = null
    announceChange()
  })
  // It is closed half way through loading if the display is unplugged just then.
  loadPage(window, '/projector').catch(() => undefined)
  return window
}

function closeProjector(): void {
  const window = projector
  projector = null
  window?.destroy()
}

/** Puts each window where it belongs on the displays that there are now. */
function arrange(): void {
  if (showing?.panel.isDestroyed()) showing = null
  const displays = showing && displaysInUse()
  if (projector && !(displays && isOn(projector, displays.second))) closeProjector()

  const wantsFullScreen = showing?.isOnStage && !displays
  if (wantsFullScreen && showing && !showing.panel.isFullScreen()) {
    madeFullScreen = showing.panel
    madeFullScreen.setFullScreen(true)
  } else if (!wantsFullScreen && madeFullScreen) {
    if (!madeFullScreen.isDestroyed()) madeFullScreen.setFullScreen(false)
    madeFullScreen = null
  }

  if (showing && displays) {
    if (isOn(showing.panel, displays.second)) showing.panel.setBounds(displays.own.workArea)
    projector ??= openProjector(showing, displays.second)
  }
  announceChange()
}

/** The PC's displays, as one of its windows asks for them. */
export function projectorFor(page: WebContents): Projector {
  return {
    show(wanted) {
      const panel = BrowserWindow.fromWebContents(page)
      showing = panel && wanted && { ...wanted, panel }
      if (!isWatching) {
        screen.on('display-added', arrange).on('display-removed', arrange).on('display-metrics-changed', arrange)
        isWatching = true
      }
      arrange()
    },
    // She has gone to a page of her own, which need not fill the screen.
    leaveStage() {
      showing &&= { ...showing, isOnStage: false }
      arrange()
    },
    swapDisplays() {
      isSwapped = !isSwapped
      arrange()
    },
    // A game is played in the projector's window, and everything else from her panel.
    giveKeysTo(which) {
      hasKeys = which === 'projector'
      if (projector) (hasKeys ? projector : showing?.panel)?.focus()
    },
    lessonId: () => showing?.lessonId ?? null,
    // True only while the children's view has a display of its own, so that the class cannot see her panel.
    hasSecondDisplay: () => projector !== null,
  }
}

function announceChange(): void {
  for (const window of BrowserWindow.getAllWindows()) tell(window.webContents, 'lessonChanged', null)
}
