import { dirname, join } from 'node:path'
import { app, BrowserWindow, dialog, type WebContents } from 'electron'
import type { PrintJob } from '../../api/printing'
import { Problem } from '../../api/problem'
import { safeFileName, writeWhole } from '../files'
import { createWindow, loadPage } from './pages'

const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const
const LAYOUT_LIMIT_MS = 120_000

interface Printout {
  job: PrintJob
  finishLayout: (failure: string | null) => void
}

const printouts = new WeakMap<WebContents, Printout>()

/** Electron would start every save dialog in Downloads. */
let lastSaveFolder: string | undefined

export function printoutOn(page: WebContents): Printout {
  const printout = printouts.get(page)
  if (!printout) throw new Problem('badRequest', { detail: 'this page is not being printed' })
  return printout
}

/** Lays the job out in a hidden window, with the components that the preview uses. */
async function withPages<Result>(job: PrintJob, use: (page: WebContents) => Promise<Result>): Promise<Result> {
  const window = createWindow({ width: 900, height: 1200, webPreferences: { backgroundThrottling: false } })
  const { promise: layout, resolve: finishLayout } = Promise.withResolvers<string | null>()
  const timer = setTimeout(() => finishLayout('laying them out took too long'), LAYOUT_LIMIT_MS)
  printouts.set(window.webContents, { job, finishLayout })
  window.webContents.on('render-process-gone', (_event, { reason }) => finishLayout(`the page stopped (${reason})`))
  try {
    await loadPage(window, '/print')
    const failure = await layout
    if (failure !== null) throw new Problem('printFailed', { detail: failure.replace(/\.$/, '') })
    return await use(window.webContents)
  } finally {
    clearTimeout(timer)
    window.destroy()
  }
}

export async function writePdf(job: PrintJob, path: string): Promise<void> {
  const options = {
    pageSize: PAGE_SIZES[job.paper],
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: true,
  }
  await writeWhole(path, await withPages(job, (page) => page.printToPDF(options)))
}

/** The path that the teacher chose, or null if she cancelled. */
export async function saveAsPdf(job: PrintJob, fileName: string, sender: WebContents): Promise<string | null> {
  const options = {
    defaultPath: join(lastSaveFolder ?? app.getPath('documents'), `${safeFileName(fileName)}.pdf`),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  }
  const parent = BrowserWindow.fromWebContents(sender)
  const { canceled, filePath } = await (parent
    ? dialog.showSaveDialog(parent, options)
    : dialog.showSaveDialog(options))
  if (canceled) return null
  lastSaveFolder = dirname(filePath)
  await writePdf(job, filePath)
  return filePath
}

/** False if the teacher cancelled, which Electron reports as a failure. */
export function sendToPrinter(job: PrintJob): Promise<boolean> {
  return withPages(job, async (page) => {
    const failure = await new Promise<string | null>((resolve) =>
      page.print({ pageSize: PAGE_SIZES[job.paper], printBackground: true }, (sent, reason) =>
        resolve(sent ? null : reason),
      ),
    )
    if (failure === null || /cancel/i.test(failure)) return failure === null
    const hasPrinter = (await page.getPrintersAsync()).length > 0
    throw hasPrinter ? new Problem('printFailed', { detail: failure }) : new Problem('noPrinter')
  })
}
