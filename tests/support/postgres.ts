import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import pg from 'pg'
import { isRoot, postgresFolder } from '../../scripts/setup/system.js'

export const PASSWORD = 'otter-7x8-holt'
export const hasPostgres = postgresFolder() !== null

const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

/** A PostgreSQL of our own, on a throwaway folder and a free loopback port. Only a `durable` one waits for its disk. */
export async function startPostgres({ isDurable = false, hasTls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tablebrook-postgres-'))
  const [data, certificate] = [join(folder, 'data'), join(folder, 'server.crt')]
  // It refuses to run as root.
  const user = isRoot ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, PGPASSWORD: PASSWORD } }
  const program = (name: string) => join(postgresFolder() ?? '', name)
  const run = (name: string, ...args: string[]) => promisify(execFile)(program(name), args, options)

  writeFileSync(join(folder, 'password'), PASSWORD)
  if (hasTls) {
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=school'.split(' ')
    const files = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', 'server.key', '-out', certificate]
    execFileSync('openssl', [...request, ...files], { cwd: folder, stdio: 'ignore' })
  }
  for (const name of user ? ['', ...readdirSync(folder)] : [])
    chownSync(join(folder, name), user?.uid ?? 0, user?.gid ?? 0)
  await run(
    'initdb',
    '-D',
    data,
    ...'-U it --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync'.split(' '),
  )

  let port = 0
  let server: ChildProcess | undefined
  const isRunning = () => server?.exitCode === null && server.signalCode === null
  const addressOf = (database: string, role = 'it') => `postgres://${role}:${PASSWORD}@127.0.0.1:${port}/${database}`

  async function sql(database: string, text: string, values?: unknown[]) {
    const client = new pg.Client(addressOf(database)).on('error', () => undefined)
    await client.connect()
    return (await client.query(text, values).finally(() => client.end())).rows
  }

  /** False if it ended instead, as when another test took the port first. */
  async function start(): Promise<boolean> {
    const settings = {
      listen_addresses: '127.0.0.1',
      port,
      unix_socket_directories: '',
      fsync: isDurable,
      ...(hasTls && { ssl: true, ssl_cert_file: certificate, ssl_key_file: join(folder, 'server.key') }),
    }
    const args = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`])
    server = spawn(program('postgres'), ['-D', data, ...args], { ...options, stdio: ['ignore', 'ignore', 'pipe'] })
    let isReady = false
    server.stderr?.on('data', (text) => (isReady ||= String(text).includes('ready to accept connections')))
    while (isRunning() && !isReady) await sleep(20)
    return isReady
  }

  /** SIGQUIT is PostgreSQL's crash: every process ends at once, and the next start recovers from the log. */
  async function kill() {
    if (!server || !isRunning()) return
    server.kill('SIGQUIT')
    await once(server, 'exit')
  }

  for (let tries = 0; !isRunning(); tries += 1) {
    if (tries === 5) throw new Error('PostgreSQL would not start')
    port = await freePort()
    await start()
  }
  process.once('exit', () => server?.kill('SIGQUIT'))
  await sql('postgres', `CREATE ROLE school LOGIN PASSWORD '${PASSWORD}'`)

  let databases = 0
  return {
    port,
    certificate,
    addressOf,
    sql,
    run,
    kill,
    async startAgain() {
      for (let tries = 0; !(await start()); tries += 1) {
        if (tries === 50) throw new Error('PostgreSQL would not start again')
        await sleep(200)
      }
    },
    /** An empty one, as IT would make it. */
    async newDatabase(details = '') {
      const name = `school${(databases += 1)}`
      await sql('postgres', `CREATE DATABASE ${name} OWNER school ${details}`)
      return {
        name,
        address: addressOf(name, 'school'),
        sql: (text: string, values?: unknown[]) => sql(name, text, values),
      }
    },
    async remove() {
      await kill()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>
