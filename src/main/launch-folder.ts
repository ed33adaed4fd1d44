import { join } from 'node:path'
import { app } from 'electron'
import { findDataFolder, type DataFolder } from './safekeeping/data-folder'
import { Store } from './storage/store'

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

/** Data that was moved is never made anew where it should be: if it is missing, so is its drive. */
export function storeIn(dataDir: string): Store {
  return new Store(dataDir, undefined, { mustExist: dataDir !== launchFolder().home })
}
