import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'
import { Problem } from '../../../src/api/problem'
import { codeOf } from '../copies'
import { linkTo, syncStore } from '../sync'
import { expectAsMeant } from './checks'

const TABLES = ['school', 'batches', 'rows', 'pcs', 'shown_children', 'shown_dates']

/** A real database for a world's PCs, with the words of the diary that have reached it. */
export class SchoolServer {
  known = new Set()
  /** The faults that really struck. */
  readonly faults = []

  constructor(world, database) {
    Object.assign(this, { world, database })
  }

  async lastBatch() {
    return (await this.database.sql('SELECT last_batch FROM tablebrook.school'))[0].last_batch
  }

  /** Whatever it takes in, the PC knows from that step on, however the exchange ends. */
  exchange(pc, { address = this.database.address, around = (name, step) => step() } = {}) {
    const noting = async (name, step) => {
      const result = await step()
      if (name === 'takeParcel') pc.known = pc.known.union(this.known)
      return result
    }
    return syncStore(pc.store, address, {
      pcName: pc.name,
      around: (name, step) => around(name, () => noting(name, step)),
    })
  }

  settle(pcs) {
    for (const pc of pcs) this.world.tick(pc)
    for (const pc of pcs) expectAsMeant(pc.store, this.world.meaningAt(pc))
  }

  /** All at once. Of several, each has sent after the first time, and has heard the others after the second. */
  async sync(...pcs) {
    this.world.log.push(`${pcs.map(({ name }) => name).join(', ')} sync`)
    const together = async () => {
      const outcomes = await Promise.allSettled(pcs.map((pc) => this.exchange(pc)))
      return outcomes.map(({ value, reason }) => value ?? expect.fail(reason.stack))
    }
    const outcomes = [...(await together()), ...(pcs.length > 1 ? await together() : [])]
    for (const pc of pcs) this.known = this.known.union(pc.known)
    for (const pc of pcs) pc.known = new Set(this.known)
    this.faults.push(...outcomes.flatMap(({ news }) => news.map(({ code }) => code)))
    this.settle(pcs)
    return outcomes
  }

  /** A batch arrives whole or not at all, so the server then knows all that the PC does, or nothing new. */
  async syncWithFault(pc, options, codes) {
    const before = await this.lastBatch()
    const code = await codeOf(() => this.exchange(pc, options))
    expect([undefined, ...codes]).toContain(code)
    // A backend that has been sent COMMIT may still be at it.
    await this.database.sql('SELECT FROM tablebrook.school FOR UPDATE')
    if ((await this.lastBatch()) > before) this.known = this.known.union(pc.known)
    this.world.log.push(`${pc.name} syncs: ${code}`)
    this.faults.push(code)
    this.settle([pc])
  }

  /** The PC's work is sent first, or it would be lost with its disk. */
  async replaceDisk(pc, write, known) {
    await this.sync(pc)
    pc.store.close()
    write(pc.store.path)
    pc.store.db.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY')
    pc.known = new Set(known)
    this.settle([pc])
  }
}

export const SYNC_DEEDS = {
  sync: ({ server, pc }) => server.sync(pc),
  syncAtOnce: ({ server, world, pc, random }) =>
    server.sync(...world.pcs.filter((one) => one === pc || random() < 0.7)),

  killApp({ server, pc, random }) {
    const [fatal, isAfter] = [['takeParcel', 'packBatch', 'confirmBatch'][Math.floor(random() * 3)], random() < 0.5]
    const around = async (name, step) => {
      if (name !== fatal) return step()
      if (isAfter) await step()
      throw new Problem('cancelled')
    }
    return server.syncWithFault(pc, { around }, ['cancelled'])
  },

  async cutLink({ server, pc, pick }) {
    const [at, how] = [pick(['FETCH', 'INSERT INTO tablebrook.rows', 'COMMIT\0']), pick(['cut', 'cutReply'])]
    let isSending = at !== 'COMMIT\0'
    const address = await linkTo(server.database.address, (text) => {
      isSending ||= text.includes('FOR UPDATE')
      return isSending && text.includes(at) && how
    })
    await server.syncWithFault(pc, { address }, ['linkCut'])
  },

  async stopServer({ server, pc }) {
    const stop = `SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
                  WHERE datname = current_database() AND application_name = 'Tablebrook'`
    const address = await linkTo(server.database.address, async (text) => {
      if (text.includes('INSERT INTO tablebrook.batches')) await server.database.sql(stop)
    })
    await server.syncWithFault(pc, { address }, ['serverStopped', 'linkCut'])
  },

  /** The first time that it comes up, a PC's disk is imaged. The next, the image is put back. */
  async restorePc({ server, pc }) {
    const { image } = pc
    pc.image = image ? undefined : { bytes: readFileSync(pc.store.path), known: new Set(pc.known) }
    if (image) await server.replaceDisk(pc, (path) => writeFileSync(path, image.bytes), image.known)
  },

  clonePc({ server, world, pc, pick }) {
    const other = pick(world.pcs.filter((one) => one !== pc))
    return server.replaceDisk(pc, (path) => copyFileSync(other.store.path, path), other.known)
  },

  /** Likewise, the server's tables are dumped, and later put back. */
  async restoreServer({ server }) {
    const { dumped, database } = server
    const each = (sql) => database.sql(TABLES.map(sql).join(';'))
    server.dumped = dumped ? undefined : new Set(server.known)
    if (!dumped)
      return each((name) => `DROP TABLE IF EXISTS dump_${name}; CREATE TABLE dump_${name} AS TABLE tablebrook.${name}`)
    await each((name) => `DELETE FROM tablebrook.${name}; INSERT INTO tablebrook.${name} TABLE dump_${name}`)
    server.known = dumped
  },
}
