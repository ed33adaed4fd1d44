import { accessSync, constants, readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import type { LaunchFolder } from './server/server'
import { findDataFolder } from './server/backups/data-folder'
import { salvage } from './server/salvage'
import { makeFolder } from './server/database/disk'

let found: LaunchFolder | undefined

/** The single-instance lock goes by this folder. Chromium's own files stay apart from the teacher's. */
const keepBrowserIn = (home: string) => app.setPath('userData', join(home, 'browser'))

/** Where this launch found its data. The first call, with `--data-dir`, settles it. */
export function launchFolder(chosen?: string): LaunchFolder {
  if (found) return found
  const { env, execPath, platform } = process
  const program = { programPath: app.isPackaged ? execPath : null, env, platform, pcName: hostname() }
  found = { ...findDataFolder({ chosen, usual: app.getPath('userData'), ...program }), openOn: null }
  keepBrowserIn(found.home)
  return found
}

/**
 * Whether another window on this PC has this folder, and has come forward. If the folder is not usable, or another PC
 * has it, this window opens to say so.
 */
export function isOpenOnThisPc(): boolean {
  if (takeLock()) return false
  const folder = launchFolder()
  const holder = salvage(() => readFileSync(holderPath(), 'utf8'))
  if (!holder || holder === hostname()) return true
  folder.openOn = holder
  keepBrowserIn(folder.ownCopy)
  return !takeLock()
}

const holderPath = () => join(app.getPath('userData'), 'open-on.txt')

/** True also where there can be no lock. */
function takeLock(): boolean {
  try {
    makeFolder(app.getPath('userData'))
    accessSync(app.getPath('userData'), constants.W_OK)
  } catch {
    return true
  }
  if (!app.requestSingleInstanceLock()) return false
  salvage(() => writeFileSync(holderPath(), hostname()))
  return true
}
