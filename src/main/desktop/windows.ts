import { readFile } from 'node:fs/promises'
import { extname, join, relative } from 'node:path'
import {
  app,
  BrowserWindow,
  Menu,
  protocol,
  session,
  type BrowserWindowConstructorOptions,
  type Session,
} from 'electron'

const SCHEME = 'tablebrook'

let pages: Session | undefined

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

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const builtFile = (...path: string[]) => join(app.getAppPath(), 'out', ...path)

export function isOurPage(url: string): boolean {
  return url.startsWith(`${origin}/`)
}

/**
 * Must be called before the app is ready. Resolves once pages can be opened. The pages store nothing, but Chromium
 * keeps their compiled code in the data folder, unless another process may be using that.
 */
export async function preparePages({ ownsFolder }: { ownsFolder: boolean }): Promise<void> {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  // On macOS, copy and paste work only through a menu.
  const macMenu = [{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }] as const
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate([...macMenu]) : null)
  await app.whenReady()

  pages = ownsFolder ? session.defaultSession : session.fromPartition('in-memory')
  pages.protocol.handle(SCHEME, ({ url }) => fileAt(url))
  pages.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  pages.setPermissionCheckHandler(() => false)
  pages.setSpellCheckerLanguages([])
  pages.setSpellCheckerEnabled(false)
  pages.on('will-download', (event) => event.preventDefault())
  // The development server's reload socket has its host, under another scheme.
  pages.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOurPage(url.replace(/^ws:/, 'http:')) }))
}

async function fileAt(url: string): Promise<Response> {
  const folder = builtFile('renderer')
  const path = join(folder, new URL(url).pathname)
  const contentType = CONTENT_TYPES[extname(path)]
  if (!contentType || relative(folder, path).startsWith('..')) return new Response(null, { status: 404 })
  const headers = { 'content-type': contentType, 'content-security-policy': CONTENT_SECURITY_POLICY }
  return new Response(await readFile(path), { headers })
}

/** A hidden window whose page is sandboxed, and can reach nothing but the API. */
export function createWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    webPreferences: {
      preload: builtFile('preload', 'index.cjs'),
      session: pages,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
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
