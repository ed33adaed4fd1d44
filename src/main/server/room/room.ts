import { randomBytes, randomInt } from 'node:crypto'
import { Problem } from '../../../api/problem'
import { FIRST_ORDERS, type Admission, type Lead, type Orders } from '../../../api/room'
import { CODE_DIGITS, ROOM_LIMITS } from '../../../api/room-limits'
import type { RoomScreen, Tell } from '../caller'
import type { Server } from '../server'
import type { SavedRoom } from './room-file'
import type { Table } from './table'

/** One connection of a browser. */
export interface Link {
  tell: Tell
  /** Ends it for good: the browser does not try again. */
  drop: () => void
  /** Ends it as a fault of the network would, so that a page which still uses it tries again. */
  cut: () => void
  page?: string
}

/** A browser that gave the code. With children seated it outlasts its link, and is cut off until the next. */
export interface Screen {
  number: number
  token: string
  caller: RoomScreen
  link: Link | null
  lastCallMs: number
}

export const newCode = () => String(randomInt(10 ** (CODE_DIGITS - 1), 10 ** CODE_DIGITS))

/** The screens that have joined, and what the teacher has asked of them. It knows nothing of HTTP. */
export class Room {
  readonly day: string
  readonly code: string
  /** By child, the latest sitting in this room. */
  readonly sittingIds = new Map<string, string>()
  /** By child, the step that was taken although the latest order forbade it. */
  readonly lateSteps = new Map<string, string>()
  classId: string
  orders: Orders
  tables: Table[]
  hasBeenReached = false
  private readonly byCaller = new Map<RoomScreen, Screen>()
  private readonly server: Server
  private readonly onChange: () => void

  constructor(server: Server, saved: Omit<SavedRoom, 'port'>, onChange: () => void) {
    this.server = server
    this.onChange = onChange
    ;({ day: this.day, code: this.code, classId: this.classId, orders: this.orders, tables: this.tables } = saved)
    for (const { number, token, studentIds } of saved.screens)
      this.addScreen(number, token).caller.studentIds = studentIds
  }

  get screens(): Screen[] {
    return [...this.byCaller.values()]
  }

  leadOf(studentId: string): Lead {
    return this.orders.ownLeads[studentId] ?? this.orders.lead
  }

  screenOf(caller: RoomScreen): Screen | undefined {
    return this.byCaller.get(caller)
  }

  /** Gives the screen whose token this is, or null for a newcomer with the code. Refuses anyone else. */
  check({ code, token }: Admission): Screen | null {
    const known = this.screens.find((screen) => screen.token === token)
    if (known) return known
    if (code?.trim() !== this.code) throw new Problem('wrongCode')
    if (!this.orders.isDoorOpen) throw new Problem('doorShut')
    if (this.byCaller.size >= ROOM_LIMITS.screens) throw new Problem('roomFull', { most: ROOM_LIMITS.screens })
    return null
  }

  /** A screen has one link, so a second tab takes over from the first. One page's own tries can arrive in any order. */
  admit(admission: Admission, link: Link): Screen {
    const screen =
      this.check(admission) ?? this.addScreen(this.lowestFreeNumber(), randomBytes(24).toString('base64url'))
    const earlier = screen.link
    screen.link = link
    if (link.page !== undefined && earlier?.page === link.page) earlier.cut()
    else earlier?.drop()
    return screen
  }

  noteLinkLost(screen: Screen, link: Link): void {
    if (screen.link !== link) return
    screen.link = null
    // It gives up its place at any game, and opens it again when it is back.
    this.server.forgetPage(screen.caller)
    if (screen.caller.studentIds.length === 0) this.remove(screen)
  }

  /** Takes these children from whichever screens have them. */
  freeNames(studentIds: readonly string[]): void {
    for (const screen of this.screens) {
      const { caller } = screen
      if (!caller.studentIds.some((id) => studentIds.includes(id))) continue
      caller.studentIds = caller.studentIds.filter((id) => !studentIds.includes(id))
      caller.tell('roomChanged', null)
      if (!screen.link && caller.studentIds.length === 0) this.remove(screen)
    }
    this.onChange()
  }

  freeEverySeat(): void {
    this.sittingIds.clear()
    this.freeNames(this.screens.flatMap(({ caller }) => caller.studentIds))
  }

  seat(caller: RoomScreen, studentIds: readonly string[]): void {
    caller.studentIds = []
    this.freeNames(studentIds)
    caller.studentIds = studentIds
    this.onChange()
  }

  order(changes: Partial<Orders>): void {
    this.orders = { ...this.orders, ...changes }
    this.lateSteps.clear()
    this.onChange()
    this.tellScreens()
  }

  /** Each then reads again its scene, its class and its children's comforts. */
  tellScreens(): void {
    for (const { caller } of this.screens) caller.tell('roomChanged', null)
  }

  /** The screens stay, so the next class only has to press its pictures. */
  changeClass(classId: string): void {
    this.freeEverySeat()
    this.classId = classId
    for (const { caller } of this.screens) caller.classId = classId
    this.order(FIRST_ORDERS)
  }

  remove(screen: Screen): void {
    const { link, caller } = screen
    const hadSeats = caller.studentIds.length > 0
    this.byCaller.delete(caller)
    // A call that is still waiting its turn must not go through.
    caller.studentIds = []
    screen.link = null
    this.server.disconnect(caller)
    link?.drop()
    if (hadSeats) this.onChange()
  }

  toSave(): Omit<SavedRoom, 'port'> {
    const { day, code, classId, orders, tables } = this
    const screens = this.screens
      .filter(({ caller }) => caller.studentIds.length > 0)
      .map(({ number, token, caller }) => ({ number, token, studentIds: [...caller.studentIds] }))
    return { day, code, classId, orders, screens, tables }
  }

  private lowestFreeNumber(): number {
    const taken = new Set(this.screens.map(({ number }) => number))
    let number = 1
    while (taken.has(number)) number += 1
    return number
  }

  private addScreen(number: number, token: string): Screen {
    const tell: Tell = (event, value) => screen.link?.tell(event, value)
    const caller = this.server.connect<RoomScreen>({ kind: 'room', classId: this.classId, studentIds: [], tell })
    const screen: Screen = { number, token, caller, link: null, lastCallMs: performance.now() }
    this.byCaller.set(caller, screen)
    return screen
  }
}
