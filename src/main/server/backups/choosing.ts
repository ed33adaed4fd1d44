import { userInfo } from 'node:os'
import { join } from 'node:path'
import type { WebContents } from 'electron'
import { salvage } from '../salvage'
import { namesIn } from '../database/backup-files'
import { choosePath } from '../../desktop/file-dialogs'

export function chooseFolder(page: WebContents, title: string, defaultPath?: string): Promise<string | null> {
  return choosePath(page, { title, defaultPath, properties: ['openDirectory', 'createDirectory'] })
}

export function chooseCopy(page: WebContents, title: string, defaultPath?: string): Promise<string | null> {
  const filters = [
    { name: 'Tablebrook', extensions: ['db'] },
    { name: '*', extensions: ['*'] },
  ]
  return choosePath(page, { title, defaultPath, filters, properties: ['openFile'] })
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
