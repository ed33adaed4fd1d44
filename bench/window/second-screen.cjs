// Loaded into the app's main process by moves.ts. It opens a second window, which is a second caller, and answers the
// file dialogs.
const { join } = process.getBuiltinModule('node:path')
const { app, BrowserWindow, dialog } = module.require('electron')

const folder = process.env.TABLEBROOK_BENCH_FOLDER ?? ''

process.argv.splice(process.argv.indexOf('--require'), 2)
dialog.showSaveDialog = async () => ({ canceled: false, filePath: join(folder, 'saved') })
dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] })

app.once('web-contents-created', (/** @type {unknown} */ _event, /** @type {import('electron').WebContents} */ page) =>
  page.once('did-finish-load', () => {
    const preload = join(app.getAppPath(), 'out', 'preload', 'index.cjs')
    const window = new BrowserWindow({ show: false, webPreferences: { preload, backgroundThrottling: false } })
    void window.loadURL(page.getURL().replace('index.html', 'index.html?second'))
  }),
)
