import { userInfo } from 'node:os'
import { join } from 'node:path'
import { salvage } from '../salvage'
import { namesIn } from '../database/backup-files'
import { desktopOf } from '../access'
import type { Context } from '../handler'

export function chooseFolder(context: Context, title: string, defaultPath?: string): Promise<string | null> {
  return desktopOf(context).choosePath({ kind: 'folder', title, defaultPath })
}

export function chooseCopy(context: Context, title: string, defaultPath?: string): Promise<string | null> {
  const types = [
    { name: 'Tablebrook', extensions: ['db'] },
    { name: '*', extensions: ['*'] },
  ]
  return desktopOf(context).choosePath({ kind: 'file', title, defaultPath, types })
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
