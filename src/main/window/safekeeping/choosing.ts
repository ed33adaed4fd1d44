import { userInfo } from 'node:os'
import { join } from 'node:path'
import { BrowserWindow, dialog, type OpenDialogOptions, type WebContents } from 'electron'
import { salvage } from '../../salvage'
import { namesIn } from '../../storage/backup-files'

/** The path that the teacher chose, or null if she cancelled. */
async function choose(page: WebContents, options: OpenDialogOptions): Promise<string | null> {
  const parent = BrowserWindow.fromWebContents(page)
  const { filePaths } = await (parent ? dialog.showOpenDialog(parent, options) : dialog.showOpenDialog(options))
  return filePaths[0] ?? null
}

export function chooseFolder(page: WebContents, title: string, defaultPath?: string): Promise<string | null> {
  return choose(page, { title, defaultPath, properties: ['openDirectory', 'createDirectory'] })
}

export function chooseCopy(page: WebContents, title: string, defaultPath?: string): Promise<string | null> {
  const filters = [
    { name: 'Tablebrook', extensions: ['db'] },
    { name: '*', extensions: ['*'] },
  ]
  return choose(page, { title, defaultPath, filters, properties: ['openFile'] })
}

/** Where a dialog should start to find a stick. Windows shows its drives in every dialog. */
export function likelyStick(): string | undefined {
  if (process.platform === 'darwin') return '/Volumes'
  return salvage(() =>
    ['/media', '/run/media']
      .map((folder) => join(folder, userInfo().username))
      .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
      .at(0),
  )
}
