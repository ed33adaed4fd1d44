import { once } from 'node:events'
import { createServer, type Server as HttpServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import sirv from 'sirv'
import { Problem } from '../../api/problem'
import { ROOM_LIMITS } from '../../api/room-limits'
import { codeOf } from '../server/problems'
import type { Listen } from '../server/room/hosting'
import { serveSockets } from './sockets'

const SAFETY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    // Safari 15 does not count a WebSocket as 'self'.
    "connect-src 'self' ws:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
}

/** A browser opens up to six. */
const CONNECTIONS_A_SCREEN = 8

/** Serves the children's page from this folder, which holds nothing of the teacher's, and their calls. */
export function listenWith(pageFolder: string): Listen {
  return async (server, room, host, ports) => {
    const files = sirv(pageFolder, {
      gzip: true,
      etag: true,
      // A file under assets/ has its contents' hash in its name.
      setHeaders: (response, path) =>
        response.setHeader('cache-control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
    })
    const http = createServer({ headersTimeout: 10_000, requestTimeout: 20_000 }, (request, response) => {
      for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value)
      files(request, response)
    })
    http.maxConnections = ROOM_LIMITS.screens * CONNECTIONS_A_SCREEN
    // Her own browser gets through a firewall that stops every other device.
    http.on('connection', ({ remoteAddress, localAddress }) => (room.hasBeenReached ||= remoteAddress !== localAddress))

    const port = await listenOnFirstFree(http, host, ports)
    const sockets = serveSockets(http, server, room)
    return {
      port,
      async close() {
        const closed = sockets.close()
        http.closeAllConnections()
        await closed
      },
    }
  }
}

async function listenOnFirstFree(http: HttpServer, host: string, [port = 0, ...others]: number[]): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening')
    return (http.address() as AddressInfo).port
  } catch (error) {
    const code = codeOf(error)
    if (!['EADDRINUSE', 'EACCES'].includes(code)) throw new Problem('noSuchAddress', { host })
    if (others.length > 0) return listenOnFirstFree(http, host, others)
    throw new Problem(code === 'EACCES' ? 'portRefused' : 'portTaken', { port: String(port) })
  }
}
