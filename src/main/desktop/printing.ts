import type { BrowserWindow, WebContents, WebContentsPrintOptions } from 'electron'
import type { Destination, Printer, PrintJob } from '../../api/printing'
import { phrase, Problem, type ProblemData } from '../../api/problem'
import { writeWhole } from '../server/files'
import type { Desktop, Printout } from '../server/desktop'
import type { Job } from '../server/progress'
import { createWindow, loadPage } from './windows'

const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const
const LAYOUT_LIMIT_MS = 120_000

/** The rest of the progress bar stands for drawing the pages, of which Chromium tells nothing. */
const LAYOUT_SHARE = 0.6

const UNWATCHED: Job = { signal: new AbortController().signal, report: () => undefined }

const printouts = new WeakMap<WebContents, Printout>()

export const printoutOn = (page: WebContents) => printouts.get(page) ?? null

/** Stops waiting for the work as soon as the job is cancelled. */
function unlessCancelled<Result>(work: Promise<Result>, { signal }: Job): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject)
    if (signal.aborted) reject(signal.reason)
    signal.addEventListener('abort', () => reject(signal.reason))
  })
}

async function inHiddenWindow<Result>(use: (window: BrowserWindow) => Promise<Result>): Promise<Result> {
  const window = createWindow({ width: 900, height: 1200, webPreferences: { backgroundThrottling: false } })
  try {
    return await use(window)
  } finally {
    window.destroy()
  }
}

/** With the components that the preview uses. */
async function layOut(window: BrowserWindow, job: PrintJob, progress: Job): Promise<void> {
  const { promise: layout, resolve: finishLayout } = Promise.withResolvers<ProblemData | string | null>()
  const timer = setTimeout(() => finishLayout(phrase('layoutTooSlow')), LAYOUT_LIMIT_MS)
  const report = (share: number) => {
    timer.refresh()
    if (!progress.signal.aborted) progress.report(share * LAYOUT_SHARE)
  }
  printouts.set(window.webContents, { job, report, finishLayout })
  window.webContents.on('render-process-gone', (_event, { reason }) => finishLayout(phrase('pageStopped', { reason })))
  try {
    const [failure] = await unlessCancelled(Promise.all([layout, loadPage(window, '/print')]), progress)
    const detail = typeof failure === 'string' ? failure.replace(/\.$/, '') : failure
    if (detail !== null) throw new Problem('printFailed', { detail })
  } finally {
    clearTimeout(timer)
  }
}

export async function writePdf(job: PrintJob, path: string, progress = UNWATCHED): Promise<void> {
  const options = {
    pageSize: PAGE_SIZES[job.paper],
    landscape: job.isLandscape,
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: true,
  }
  // Electron makes one PDF at a time, and would wait for ever on one whose window was closed. So a cancelled job ends
  // at once, but its window stays until the PDF is made.
  const making = inHiddenWindow(async (window) => {
    await layOut(window, job, progress)
    return window.webContents.printToPDF(options)
  })
  const pdf = await unlessCancelled(making, progress)
  progress.report(1)
  await writeWhole(path, pdf)
}

export async function listPrinters(page: WebContents): Promise<Printer[]> {
  return (await page.getPrintersAsync()).map(({ name, displayName }) => ({ name, displayName: displayName || name }))
}

function printOptionsOf(job: PrintJob, destination: Destination | null): WebContentsPrintOptions {
  // The back of a page that lies on its side is upright only if the sheet turns on its short edge.
  const turningEdge = job.isLandscape ? 'shortEdge' : 'longEdge'
  return {
    pageSize: PAGE_SIZES[job.paper],
    landscape: job.isLandscape,
    printBackground: true,
    duplexMode: job.isTwoSided ? turningEdge : 'simplex',
    ...(destination && { silent: true, deviceName: destination.printer, copies: destination.copies, collate: true }),
  }
}

/** False if the teacher cancelled, which Electron reports as a failure. */
export const sendToPrinter: Desktop['sendToPrinter'] = (job, destination, watch) =>
  inHiddenWindow(async (window) => {
    await watch((progress) => layOut(window, job, progress))
    const page = window.webContents
    const failure = await new Promise<string | null>((resolve) =>
      page.print(printOptionsOf(job, destination), (sent, reason) => resolve(sent ? null : reason)),
    )
    if (failure === null || /cancel/i.test(failure)) return failure === null
    const printers = await listPrinters(page)
    if (printers.length === 0) throw new Problem('noPrinter')
    if (destination && !printers.some(({ name }) => name === destination.printer))
      throw new Problem('printerGone', { name: destination.printer })
    throw new Problem('printFailed', { detail: failure })
  })
