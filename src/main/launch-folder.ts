import { accessSync, constants } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { findDataFolder, type DataFolder } from './safekeeping/data-folder'
import { makeFolder } from './storage/file/disk'

let found: DataFolder | undefined

/** Where this launch found its data. The first call, with `--data-dir`, settles it. */
export function launchFolder(chosen?: string): DataFolder {
  if (found) return found
  const programPath = app.isPackaged ? process.execPath : null
  found = findDataFolder({ chosen, usual: app.getPath('userData'), env: process.env, programPath })
  // The single-instance lock goes by this folder. Chromium's own files stay apart from the teacher's.
  app.setPath('userData', join(found.home, 'browser'))
  return found
}

/** Whether another window has this folder. With no usable folder there is no lock, and the window opens to say why. */
export function isOpenElsewhere(): boolean {
  try {
    makeFolder(app.getPath('userData'))
    accessSync(app.getPath('userData'), constants.W_OK)
  } catch {
    return false
  }
  return !app.requestSingleInstanceLock()
}
