import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { exchange } from '../../src/main/server/sync/exchange'
import { readAddress } from '../../src/main/server/sync/postgres/address'
import { syncTasks } from '../../src/main/server/sync/tasks'
import { ignore } from './copies'
import { hasPostgres, startPostgres } from './postgres'

/** In `.ci/run` a missing PostgreSQL fails the tests instead. */
export const lacksPostgres = !hasPostgres && !process.env.TABLEBROOK_NO_SKIPS

/** One server for all the tests of a file. Its members are there once the tests run. */
export function usePostgres(options?) {
  const postgres = {}
  if (lacksPostgres) console.warn('Skipping the tests of syncing, since PostgreSQL is not installed.')
  else {
    beforeAll(async () => void Object.assign(postgres, await startPostgres(options)), 120_000)
    afterAll(() => postgres.remove?.(), 60_000)
  }
  return postgres
}

/** One exchange on a bare store. `around` is given each step on the PC's data, and may do something before or after it. */
export function syncStore(store, address, { around = (name, step) => step(), pcName = 'PC', ...wishes } = {}) {
  const run = async (name, input) => around(name, () => syncTasks[name](store, input, ignore))
  const side = { dataDir: store.dataDir, pcName, now: store.now, run }
  return exchange(side, readAddress(address), { mayConnect: 'first', ...wishes })
}

/**
 * The network between a PC and the test's server. `meddle` sees each message of the PC's, and may answer 'cut' to break
 * the link before it, 'cutReply' to break it before the server's reply, or 'silence' to let nothing more through.
 */
export async function linkTo(address, meddle) {
  const [url, sockets] = [new URL(address), []]
  const serverPort = Number(url.port)
  const relay = createServer({ noDelay: true }, (pc) => {
    const server = connect({ port: serverPort, host: '127.0.0.1', noDelay: true })
    const cut = () => [pc, server].forEach((socket) => socket.destroy())
    let verdict
    sockets.push(pc, server)
    pc.on('data', async (bytes) => {
      pc.pause()
      verdict ||= await meddle(bytes.toString('latin1'))
      if (verdict === 'cut') cut()
      else if (verdict !== 'silence') server.write(bytes)
      pc.resume()
    })
    server.on('data', (bytes) => (verdict === 'cutReply' ? cut() : verdict === 'silence' || pc.write(bytes)))
    pc.on('error', ignore).on('close', () => verdict === 'silence' || server.end())
    server.on('error', ignore).on('close', () => verdict === 'silence' || pc.end())
  }).listen(0, '127.0.0.1')
  await once(relay, 'listening')
  onTestFinished(() => {
    relay.close()
    for (const socket of sockets) socket.destroy()
  })
  url.port = String(relay.address().port)
  return url.href
}
