// The room's baseline: a Socket.IO call that makes one durable commit, and nothing else.
import { createServer } from 'node:http'
import Database from 'better-sqlite3'
import { Server } from 'socket.io'

const db = new Database(process.argv[2])
db.pragma('journal_mode = TRUNCATE')
db.pragma('synchronous = FULL')
db.exec('CREATE TABLE IF NOT EXISTS calls (input TEXT)')
const insert = db.prepare('INSERT INTO calls VALUES (?)')

const http = createServer().listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (http.address())
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}`, code: '' }))
})
new Server(http).on('connection', (socket) =>
  socket.on('call', (_route, input, acknowledge) => {
    insert.run(JSON.stringify(input))
    acknowledge({ ok: true })
  }),
)
