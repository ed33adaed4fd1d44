import { dirname, join } from 'node:path'
import { app, BrowserWindow, dialog, type FileFilter, type WebContents } from 'electron'
import { safeFileName } from '../files'

let lastFolder: string | undefined

function startFolder(): string {
  return lastFolder ?? app.getPath('documents')
}

function remembered(path: string | undefined): string | null {
  if (path) lastFolder = dirname(path)
  return path || null
}

/** The path that the teacher chose, or null if she cancelled. The name gets the filter's first extension. */
export async function askWhereToSave(page: WebContents, name: string, filter: FileFilter): Promise<string | null> {
  const options = {
    defaultPath: join(startFolder(), `${safeFileName(name)}.${filter.extensions[0]}`),
    filters: [filter],
  }
  const parent = BrowserWindow.fromWebContents(page)
  const { canceled, filePath } = await (parent
    ? dialog.showSaveDialog(parent, options)
    : dialog.showSaveDialog(options))
  return canceled ? null : remembered(filePath)
}

export async function askWhatToOpen(page: WebContents, filter: FileFilter): Promise<string | null> {
  const options = { defaultPath: startFolder(), filters: [filter] }
  const parent = BrowserWindow.fromWebContents(page)
  const { canceled, filePaths } = await (parent
    ? dialog.showOpenDialog(parent, options)
    : dialog.showOpenDialog(options))
  return canceled ? null : remembered(filePaths[0])
}
