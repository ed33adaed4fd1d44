import { join } from 'node:path'
import { Problem, type ProblemCode } from '../../../api/problem'
import type { Exchanged } from '../../../api/sync'
import { partPathOf, removeLeftovers } from '../database/backup-files'
import { makeFolder } from '../database/disk'
import type { Job, Report } from '../progress'
import { salvage } from '../salvage'
import { FORMAT, newLink, type Link } from './local/link'
import { rowsIn } from './parcel'
import type { Address } from './postgres/address'
import { withConnection, type Connection } from './postgres/connection'
import { download } from './postgres/download'
import { readHead, remembers, type Head } from './postgres/head'
import { reportIn } from './postgres/pcs'
import { checkedVersion, migrate } from './postgres/set-up'
import { upload, uploadShown } from './postgres/upload'
import type { SyncTasks } from './tasks'

/** With more rows than this, a step would hold the window up. */
const MANY_ROWS = 2000
const MOST_ROUNDS = 10

/** The PC's side of an exchange. */
export interface Side {
  dataDir: string
  pcName: string
  now: () => number
  /** Runs a task on the data. A long one belongs in a worker. */
  run: <Name extends keyof SyncTasks>(
    name: Name,
    input: Parameters<SyncTasks[Name]>[1],
    how?: { isLong: boolean; report?: Report },
  ) => Promise<Awaited<ReturnType<SyncTasks[Name]>>>
}

export interface Wishes {
  /** `first` connects data that has never synced. `any` also goes over to another database. */
  mayConnect?: 'first' | 'any'
  timeoutMs?: number
  job?: Job
}

export const scratchFolderOf = (dataDir: string) => join(dataDir, 'sync')

/** Reads what is new, merges it, and sends what is waiting. It may be cut off anywhere, and simply run again. */
export async function exchange(side: Side, address: Address, wishes: Wishes = {}): Promise<Exchanged> {
  const tidy = () => salvage(() => removeLeftovers(scratchFolderOf(side.dataDir)))
  tidy()
  const limits = { timeoutMs: wishes.timeoutMs, signal: wishes.job?.signal }
  return withConnection(address, (connection) => new Exchange(side, connection, wishes).run(), limits).finally(tidy)
}

class Exchange {
  private readonly side: Side
  private readonly connection: Connection
  private readonly wishes: Wishes
  private readonly received = { rows: 0, answers: 0, students: 0, classes: 0, erased: 0 }
  private readonly sent = { rows: 0, answers: 0 }
  private readonly news = new Set<ProblemCode>()

  constructor(side: Side, connection: Connection, wishes: Wishes) {
    this.side = side
    this.connection = connection
    this.wishes = wishes
  }

  async run(): Promise<Exchanged> {
    const { side, connection, received, sent } = this
    const version = await checkedVersion(connection)
    const { link, pcId } = await side.run('readStanding', undefined)
    // Before any table is made, so that a mistyped address leaves nothing behind.
    if (version === 0) this.requireConsent(link)
    await migrate(connection, version, side.pcName)

    for (let round = 1; !(await this.round()); round += 1) {
      if (round === MOST_ROUNDS) throw new Problem('serverBusy', { host: connection.place.host })
    }
    const pcs = await reportIn(connection, { id: pcId, name: side.pcName }, side.now())
    return { received, sent, pcs, news: [...this.news].map((code) => ({ code, values: {} })) }
  }

  /** False if another PC came between, and this one must read again. */
  private async round(): Promise<boolean> {
    const { side, connection } = this
    const { link: found, pcId, unconfirmed } = await side.run('readStanding', undefined)
    const head = await readHead(connection, found, pcId)
    let link: Link | null = await this.linkWith(head, found, unconfirmed)
    if (head.lastBatch > link.readBatch || link.wasRestored) link = await this.receive(link, pcId)
    if (!link) return false

    const { waiting } = await side.run('readStanding', undefined)
    if (waiting > 0 || head.format < FORMAT) link = await this.send(link, pcId, waiting)
    if (!link) return false
    if (head.format < FORMAT) this.news.add('serverUpgraded')

    const { shownDue, shownDone } = waiting > 0 ? await readHead(connection, link, pcId) : head
    if (shownDone >= shownDue) return true
    if (shownDue > link.readBatch) link = await this.receive(link, pcId)
    if (link) await uploadShown(connection, link, pcId, await side.run('readShown', undefined))
    return true
  }

  private requireConsent(link: Link | undefined): void {
    const { mayConnect } = this.wishes
    const { host, database } = this.connection.place
    if (link && mayConnect !== 'any') throw new Problem('otherDatabase', { host, database })
    if (!mayConnect) throw new Problem('notConnected')
  }

  /** Where either side cannot go on from the last exchange, everything is read and offered again. That doubles nothing. */
  private async linkWith(head: Head, link: Link | undefined, unconfirmed: string[]): Promise<Link> {
    const { side, news } = this
    if (link?.schoolId !== head.schoolId) {
      this.requireConsent(link)
      await side.run('backUpBeforeSync', undefined, { isLong: true })
    } else {
      if (link.wasRestored) news.add('pcRestored')
      if (!remembers(head, link)) news.add('serverRestored')
      else if (link.format === FORMAT && head.format === FORMAT) {
        if (unconfirmed.includes(head.ownToken ?? '')) news.add('syncResumed')
        else if (head.ownToken && head.ownToken !== link.ownToken && !link.wasRestored) news.add('pcCloned')
        return link
      }
    }
    const next = { ...newLink(head.schoolId), ownToken: head.ownToken }
    await side.run('startOver', { link, next }, { isLong: true })
    return next
  }

  private async receive(link: Link, pcId: string): Promise<Link | null> {
    const order = { link, pcId, path: this.scratchPath() }
    const { head, parcel, clock } = await download(this.connection, order, this.reportBetween(0, 0.15))
    if (!remembers(head, link)) return null
    const { lastBatch: readBatch, lastToken: knownToken, ownToken, format } = head
    const next = { ...link, readBatch, knownToken, ownToken, wasRestored: 0 }
    const how = { isLong: rowsIn(parcel) > MANY_ROWS || format < FORMAT, report: this.reportBetween(0.15, 0.7) }
    const counts = await this.side.run('takeParcel', { link, next, parcel, format, clock }, how)
    for (const name of ['rows', 'answers', 'students', 'classes', 'erased'] as const)
      this.received[name] += counts[name]
    return next
  }

  private async send(link: Link, pcId: string, waiting: number): Promise<Link | null> {
    const { side, sent } = this
    const isLong = waiting > MANY_ROWS
    const report = this.reportBetween(0.7, 0.8)
    const batch = await side.run('packBatch', { link, path: this.scratchPath() }, { isLong, report })
    const { token, parcel } = batch
    const pc = { id: pcId, name: side.pcName }
    const number = await upload(this.connection, { link, pc, batch }, this.reportBetween(0.8, 1))
    if (number === null) return null
    const readBatch = number === link.readBatch + 1 ? number : link.readBatch
    const next = { ...link, readBatch, sentBatch: number, knownToken: token, ownToken: token }
    await side.run('confirmBatch', { link, next, token }, { isLong })
    sent.rows += rowsIn(parcel)
    sent.answers += rowsIn(parcel, ['answers'])
    return next
  }

  private scratchPath(): string {
    const folder = scratchFolderOf(this.side.dataDir)
    makeFolder(folder)
    return partPathOf(join(folder, 'rows'))
  }

  private reportBetween(from: number, to: number): Report {
    return (share) => this.wishes.job?.report(share === null ? null : from + (to - from) * share)
  }
}
