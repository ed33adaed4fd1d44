import { existsSync, readFileSync } from 'node:fs'
import { extname, join, relative } from 'node:path'
import {
  app,
  BrowserWindow,
  Menu,
  protocol,
  session,
  type BrowserWindowConstructorOptions,
  type ProtocolResponse,
} from 'electron'

const SCHEME = 'tablebrook'

/** Without "persist:", Chromium keeps nothing on disk. */
const PARTITION = 'tablebrook'

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
const origin = devServer ?? `${SCHEME}://app`

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Chromium's code for it. */
const FILE_NOT_FOUND = -6

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const builtFile = (...path: string[]) => join(app.getAppPath(), 'out', ...path)

export function isOurPage(url: string): boolean {
  return url.startsWith(`${origin}/`)
}

/** Must be called before the app is ready. Resolves once pages can be opened. */
export async function preparePages(): Promise<void> {
  // Otherwise a game's garbage grows by 90 MB before it is collected.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size')
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  // On macOS, copy and paste work only through a menu.
  const macMenu = [{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }] as const
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate([...macMenu]) : null)
  await app.whenReady()

  const pages = session.fromPartition(PARTITION)
  // Its successor, `handle`, loads Node's whole fetch library, which would be half of what the app adds to a launch.
  pages.protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(fileAt(url)))
  pages.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  pages.setPermissionCheckHandler(() => false)
  pages.setSpellCheckerLanguages([])
  pages.setSpellCheckerEnabled(false)
  pages.on('will-download', (event) => event.preventDefault())
  // The development server's reload socket has its host, under another scheme.
  pages.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOurPage(url.replace(/^ws:/, 'http:')) }))
}

/** The files are small, and a read that waited its turn would wait for the routes' code to load. */
function fileAt(url: string): ProtocolResponse {
  const folder = builtFile('renderer')
  const path = join(folder, new URL(url).pathname)
  const mimeType = MIME_TYPES[extname(path)]
  if (!mimeType || relative(folder, path).startsWith('..') || !existsSync(path)) return { error: FILE_NOT_FOUND }
  const headers = { 'content-security-policy': CONTENT_SECURITY_POLICY }
  return { data: readFileSync(path), mimeType, charset: 'utf-8', headers }
}

/** A hidden window whose page is sandboxed, and can reach nothing but the API. */
export function createWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    webPreferences: {
      preload: builtFile('preload', 'index.cjs'),
      partition: PARTITION,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: devServer !== undefined,
      ...options.webPreferences,
    },
  })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-navigate', (event) => {
    if (!devServer) event.preventDefault()
  })
  return window
}

export function loadPage(window: BrowserWindow, route = '/'): Promise<void> {
  return window.loadURL(`${origin}/index.html#${route}`)
}
