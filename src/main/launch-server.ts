import { existsSync } from 'node:fs'
import { app, safeStorage } from 'electron'
import { Problem } from '../api/problem'
import { launchFolder } from './launch-folder'
import type { TaskRunner } from './server/background/task'
import { Server } from './server/server'
import { leftBehindBy } from './server/backups/data-folder'
import { salvage } from './server/salvage'
import { backupsFolderOf, backupsIn } from './server/database/backup-files'
import { databasePathOf } from './server/database/open'
import { Store } from './server/database/store'
import type { Vault } from './server/sync/saved'

/** A Linux with no keyring gets Chromium's fixed key, and the file's permissions then do the keeping. */
function storage() {
  if (process.platform === 'linux') safeStorage.setUsePlainTextEncryption(true)
  return safeStorage
}

/** It works once Electron is ready. Electron 41 lacks the asynchronous forms of these two. */
const vault: Vault = {
  seal: (text) => storage().encryptString(text),
  open: (sealed) => storage().decryptString(sealed),
}

/** The server of this launch. `mayRefill` lets it make the data anew in a folder whose file was deleted. */
export function launchServer({ runTask, mayRefill = false }: { runTask: TaskRunner; mayRefill?: boolean }): Server {
  const region = { country: () => app.getLocaleCountryCode(), locale: () => app.getSystemLocale(), languages }
  return new Server({ store: openStore(mayRefill), folder: launchFolder(), runTask, vault, region })
}

/** Best first. School IT can name one for a PC whose system is in another. */
function languages(): string[] {
  const named = [process.env.TABLEBROOK_LANGUAGE ?? '', app.commandLine.getSwitchValue('lang')]
  return [...named, ...app.getPreferredSystemLanguages()].filter(Boolean)
}

function openStore(mayRefill: boolean): Store {
  const { dataDir, home, openOn } = launchFolder()

  // Data that was moved is never made anew where it should be: if it is missing, so is its drive.
  // Backups show that there was data too.
  const hasBackups = salvage(() => backupsIn(backupsFolderOf(dataDir)).length > 0) === true
  const mustExist = dataDir !== home || (hasBackups && (!mayRefill || existsSync(databasePathOf(dataDir))))
  const store = new Store(dataDir, undefined, { mustExist })
  if (openOn) store.refuse(new Problem('openOnAnotherPc', { pc: openOn }))

  // A fresh start takes the place of an unplugged drive only once it has a class.
  const leftBehind = leftBehindBy(home)
  if (leftBehind && salvage(() => !store.get('SELECT 1 FROM classes WHERE NOT is_sample'))) {
    store.switchTo(leftBehind, { mustExist: true })
  }
  return store
}
