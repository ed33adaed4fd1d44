import { join } from 'node:path'
import { Problem } from '../../../api/problem'
import { FIRST_ORDERS } from '../../../api/room'
import { keptFor } from '../caller'
import { Mutex } from '../database/mutex'
import { localDay } from '../local-day'
import { getClass } from '../school/classes'
import type { Server } from '../server'
import { adaptersOf } from './adapters'
import { newCode, Room } from './room'
import { readRoomFile, writeRoomFile, type SavedRoom } from './room-file'
import { Tables } from './tables'

/** 7 × 8 = 56. The others are for when another program has it. */
export const USUAL_PORTS = [7856, 7857, 7858, 7859]

const DAY_CHECK_MS = 60_000

export interface Listener {
  port: number
  /** Browsers take this for a cut link, and keep trying. */
  close: () => Promise<void>
}

/** Serves a room on the first of the ports that is free. */
export type Listen = (server: Server, room: Room, host: string, ports: number[]) => Promise<Listener>

export interface Hosted {
  room: Room
  tables: Tables
  host: string
  listener: Listener
  path: string
  dayTimer: NodeJS.Timeout
}

/** The window and the `room` command may run on one data folder, and each has a room of its own. */
type Owner = 'window' | 'command'

interface Hosting {
  hosted: Hosted | null
  mutex: Mutex
  listen: Listen
}

const stateOf = keptFor<Server, Hosting>(() => ({
  hosted: null,
  mutex: new Mutex(),
  listen: () => Promise.reject(new Problem('notAllowed')),
}))
const pathOf = ({ folder }: Server, owner: Owner) => join(folder.home, `room-of-${owner}.json`)
const today = ({ store }: Server) => localDay(store.now())

/** Only a way in that can serve browsers calls this. No port opens until a room does. */
export function hostRoomsWith(server: Server, listen: Listen): void {
  stateOf(server).listen = listen
}

export const hostedBy = (server: Server) => stateOf(server).hosted
export const roomOf = (server: Server) => hostedBy(server)?.room ?? null

export const urlOf = ({ host, listener }: Hosted) => {
  const [likeliest] = adaptersOf()
  const shown = ['0.0.0.0', '::'].includes(host) ? (likeliest?.address ?? '127.0.0.1') : host
  return `http://${shown.includes(':') ? `[${shown}]` : shown}:${listener.port}`
}

/** The adapter that she last used comes first, if it is still there and others can reach it. */
export function adaptersFor(server: Server) {
  const { host } = readRoomFile(pathOf(server, 'window')) ?? {}
  const adapters = adaptersOf()
  const last = adapters.filter(({ address, isThisPcOnly }) => address === host && !isThisPcOnly)
  return [...new Set([...last, ...adapters])]
}

function save(server: Server): void {
  const hosted = hostedBy(server)
  if (!hosted) return
  const { path, host, room, listener } = hosted
  writeRoomFile(path, { host, room: { ...room.toSave(), port: listener.port } })
}

async function start(server: Server, path: string, saved: Omit<SavedRoom, 'port'>, host: string, ports: number[]) {
  const room = new Room(server, saved, () => {
    save(server)
    void hostedBy(server)?.tables.arrangeSoon()
  })
  const tables = new Tables(server, room, () => save(server))
  try {
    const listener = await stateOf(server).listen(server, room, host, ports)
    const dayTimer = setInterval(() => today(server) === room.day || void closeRoom(server), DAY_CHECK_MS)
    const hosted = (stateOf(server).hosted = { room, tables, host, listener, path, dayTimer })
    save(server)
    return hosted
  } catch (error) {
    for (const screen of room.screens) room.remove(screen)
    throw error
  }
}

/** A command that is started again on the same day takes back its seats. */
export function openRoom(
  server: Server,
  owner: Owner,
  { classId, host, ports = USUAL_PORTS }: { classId: string; host: string; ports?: number[] },
): Promise<Hosted> {
  return stateOf(server).mutex.runExclusive(async () => {
    getClass(server.store, classId)
    const hosted = hostedBy(server)
    if (hosted) {
      if (hosted.host !== host) await moveTo(server, hosted, host, ports)
      if (hosted.room.classId !== classId) hosted.room.changeClass(classId)
      return hosted
    }
    const [path, day] = [pathOf(server, owner), today(server)]
    const earlier = readRoomFile(path)?.room
    const screens = earlier?.day === day && earlier.classId === classId ? earlier.screens : []
    return start(
      server,
      path,
      { day, classId, code: newCode(), orders: FIRST_ORDERS, screens, tables: [] },
      host,
      ports,
    )
  })
}

/** The old address goes only once the new one works. */
async function moveTo(server: Server, hosted: Hosted, host: string, ports: number[]): Promise<void> {
  const old = hosted.listener
  Object.assign(hosted, { listener: await stateOf(server).listen(server, hosted.room, host, ports), host })
  hosted.room.hasBeenReached = false
  await old.close()
  save(server)
}

/** Opens again today's room that a restart or a crash cut off, with its address, code and seats. */
export function resumeRoom(server: Server): Promise<void> {
  return stateOf(server).mutex.runExclusive(async () => {
    const path = pathOf(server, 'window')
    const { host, room } = readRoomFile(path) ?? {}
    if (hostedBy(server) || !host || room?.day !== today(server)) return
    await start(server, path, room, host, [room.port])
  })
}

export function closeRoom(server: Server): Promise<void> {
  return stateOf(server).mutex.runExclusive(async () => {
    const hosted = hostedBy(server)
    if (!hosted) return
    stateOf(server).hosted = null
    clearInterval(hosted.dayTimer)
    writeRoomFile(hosted.path, { host: hosted.host, room: null })
    for (const screen of hosted.room.screens) hosted.room.remove(screen)
    await hosted.listener.close()
    await hosted.tables.close()
  })
}

export function requireRoom(server: Server): Room {
  const room = roomOf(server)
  if (!room) throw new Problem('roomClosed')
  return room
}
