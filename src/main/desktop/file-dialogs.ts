import { dirname, join } from 'node:path'
import { app, BrowserWindow, dialog, type FileFilter, type OpenDialogOptions, type WebContents } from 'electron'
import { safeFileName } from '../server/files'

let lastFolder: string | undefined

function startFolder(): string {
  return lastFolder ?? app.getPath('documents')
}

function remembered(path: string | null): string | null {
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
  return remembered(await choosePath(page, { defaultPath: startFolder(), filters: [filter] }))
}

/** The file or folder that the teacher chose, or null if she cancelled. */
export async function choosePath(page: WebContents, options: OpenDialogOptions): Promise<string | null> {
  const parent = BrowserWindow.fromWebContents(page)
  const { canceled, filePaths } = await (parent
    ? dialog.showOpenDialog(parent, options)
    : dialog.showOpenDialog(options))
  return canceled ? null : (filePaths[0] ?? null)
}
