import { dirname, join } from 'node:path'
import { app, BrowserWindow, dialog, type FileFilter, type OpenDialogOptions, type WebContents } from 'electron'
import type { PathQuestion } from '../server/desktop'
import { safeFileName } from '../server/files'

let lastFolder: string | undefined

function startFolder(): string {
  return lastFolder ?? app.getPath('documents')
}

function remembered(path: string | null): string | null {
  if (path) lastFolder = dirname(path)
  return path || null
}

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
  return remembered(await showOpenDialog(page, { defaultPath: startFolder(), filters: [filter] }))
}

export function choosePath(page: WebContents, question: PathQuestion): Promise<string | null> {
  const { title, defaultPath } = question
  return question.kind === 'folder'
    ? showOpenDialog(page, { title, defaultPath, properties: ['openDirectory', 'createDirectory'] })
    : showOpenDialog(page, { title, defaultPath, filters: question.types, properties: ['openFile'] })
}

async function showOpenDialog(page: WebContents, options: OpenDialogOptions): Promise<string | null> {
  const parent = BrowserWindow.fromWebContents(page)
  const { canceled, filePaths } = await (parent
    ? dialog.showOpenDialog(parent, options)
    : dialog.showOpenDialog(options))
  return canceled ? null : (filePaths[0] ?? null)
}
