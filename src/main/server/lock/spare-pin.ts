import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { NO_WRONG_TRIES } from '../../../core/pin/pin'
import { salvage } from '../salvage'
import { backupsFolderOf, backupsIn, partPathOf } from '../database/backup-files'
import { putInPlace, withFile } from '../database/checked-copy'
import { makeFolder } from '../database/disk'
import type { PinRow } from './pin'
import type { Store } from '../database/store'
import { isHash } from './secret'

const PIN_IN_FILE = `SELECT pin_hash AS pinHash, recovery_hash AS recoveryHash, 0 AS wrongTries, 0 AS wrongAtUptimeMs
                     FROM local_pin`

const ifWhole = (row: PinRow | undefined) => (isHash(row?.pinHash) && isHash(row?.recoveryHash) ? row : undefined)

/** A copy of the PIN's hashes outside the data, which guards the ways out when the data is damaged or unplugged. */
export class SparePin {
  private readonly home: () => string

  constructor(home: () => string) {
    this.home = home
  }

  private get path(): string {
    return join(this.home(), 'pin.json')
  }

  /** Data that has not been opened since it got its PIN has no spare, so its file and its backups are tried too. */
  find(store: Store): PinRow | undefined {
    const inFile = (path: string) =>
      salvage(() => withFile(path, (db) => db.prepare(PIN_IN_FILE).get() as PinRow | undefined))
    const inLatestBackup = () => {
      for (const { path } of salvage(() => backupsIn(backupsFolderOf(store.dataDir))) ?? []) {
        const row = inFile(path)
        if (row) return row
      }
    }
    return this.read() ?? ifWhole(inFile(store.path)) ?? ifWhole(inLatestBackup())
  }

  write(row: PinRow): void {
    makeFolder(this.home())
    writeFileSync(partPathOf(this.path), JSON.stringify(row))
    putInPlace(partPathOf(this.path), this.path)
  }

  /** Makes the spare the same as the PIN of data that is sound. A folder that cannot take it does not stop the work. */
  follow(row: PinRow | undefined): void {
    salvage(() => {
      if (!row?.pinHash) return rmSync(this.path, { force: true })
      const spare = this.read()
      if (spare?.pinHash !== row.pinHash || spare.recoveryHash !== row.recoveryHash)
        this.write({ ...row, ...NO_WRONG_TRIES })
    })
  }

  private read(): PinRow | undefined {
    return ifWhole(salvage(() => JSON.parse(readFileSync(this.path, 'utf8'))))
  }
}
