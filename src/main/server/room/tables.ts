import { Problem } from '../../../api/problem'
import { GAME_NAMES, rulesOf, type GameName } from '../../../core/games'
import { MAX_PLAYERS } from '../../../core/games/players'
import { planTables } from '../../../core/games/seating-plan'
import { whenChecked } from '../backups/data-check'
import { logFailure } from '../failure-log'
import { endGame, seatGame } from '../play/game-referee'
import { asProblem } from '../problems'
import type { Server } from '../server'
import { childrenPresent } from './present'
import type { Room, Screen } from './room'
import { dealTable, partyOf, progressOf, seatsFor, type Table } from './table'
import { screensAtGames, type LedScreen } from './table-screens'

/** Latecomers wait this long for enough others to make a table. */
export const LATECOMERS_WAIT_MS = 15_000
/** After one screen asks for another game, the others have this long to look at the last one's end. */
export const NEXT_GAME_WAIT_MS = 20_000
const ENOUGH_FOR_A_TABLE = 3

const childrenOf = (screens: LedScreen[]) => screens.map(({ studentIds }) => studentIds)

/** Keeps a room's tables in step with who is there and what the teacher has asked. */
export class Tables {
  private readonly server: Server
  private readonly room: Room
  private readonly save: () => void
  /** By table, the screens that are ready for its next game. */
  private readonly ready = new Map<Table, Set<Screen>>()
  /** A table's wait for its next game, and the latecomers' wait. A wait that is over is `due`. */
  private readonly waits = new Map<Table | 'latecomers', NodeJS.Timeout | 'due'>()
  private leadsWhenArranged = ''
  private isAboutToArrange = false
  private isClosed = false

  constructor(server: Server, room: Room, save: () => void) {
    this.server = server
    this.room = room
    this.save = save
    this.seatGames(screensAtGames(room, () => true))
  }

  ledScreens(): LedScreen[] {
    const presentIds = new Set(childrenPresent(this.server.store, this.room.classId).map(({ id }) => id))
    return screensAtGames(this.room, (id) => presentIds.has(id))
  }

  /** For a change that no call is waiting on. Several that come together are dealt with once. */
  async arrangeSoon(): Promise<void> {
    if (this.isAboutToArrange) return
    this.isAboutToArrange = true
    await this.whenDataIsFree(() => this.isClosed || this.arrange())
    this.isAboutToArrange = false
  }

  /** Clears the tables that everyone has left, deals where a game is due, and seats those who are waiting. */
  arrange(): LedScreen[] {
    const { room } = this
    const before = this.ledScreens()
    for (const table of room.tables) {
      const screens = before.filter((one) => one.table === table)
      if (screens.length === 0) this.clear(table)
      else if (this.isDueAGame(table, screens)) this.deal(table, screens)
    }
    this.seatWaiting(before.filter(({ table, screen }) => !table && screen.link))
    const after = this.ledScreens()
    this.seatGames(after)
    return after
  }

  playAgain(screen: Screen, gameId: string): void {
    const { table } = this.ledScreens().find((one) => one.screen === screen) ?? {}
    if (table?.gameId !== gameId || progressOf(this.server.store, table) !== 'over') return
    this.ready.set(table, (this.ready.get(table) ?? new Set()).add(screen))
    this.startWait(table, NEXT_GAME_WAIT_MS)
    this.arrange()
  }

  dealAgain(number: number): void {
    const table = this.numbered(number)
    this.deal(
      table,
      this.ledScreens().filter((one) => one.table === table),
    )
    this.arrange()
  }

  /** The table that they leave plays on, with a computer minding their hands. */
  move(studentId: string, to: number | null): void {
    const screens = this.ledScreens()
    const moving = screens.find(({ screen }) => screen.caller.studentIds.includes(studentId))
    const table = moving && (to === null ? this.newTable(moving.activity) : this.numbered(to))
    if (!moving || table?.activity !== moving.activity) throw new Problem('noSuchTable')
    if (moving.table === table) return
    const joined = [...screens.filter((one) => one.table === table), moving]
    if (childrenOf(joined).flat().length > MAX_PLAYERS)
      throw new Problem('tableFull', { number: table.number, most: MAX_PLAYERS })
    this.deal(table, joined)
    this.arrange()
  }

  reseat(): void {
    for (const table of this.room.tables) this.clear(table)
    this.leadsWhenArranged = ''
    this.arrange()
  }

  async close(): Promise<void> {
    this.isClosed = true
    this.endWait('latecomers')
    if (this.room.tables.length > 0) await this.whenDataIsFree(() => this.room.tables.forEach((one) => this.clear(one)))
  }

  private isDueAGame(table: Table, screens: LedScreen[]): boolean {
    if (this.room.orders.isFinishing || table.gameId === null) return false
    const ready = this.ready.get(table)
    const isEveryoneReady = ready && screens.every(({ screen }) => ready.has(screen) || !screen.link)
    return isEveryoneReady || this.waits.get(table) === 'due' || progressOf(this.server.store, table) === 'gone'
  }

  /** Those whom the teacher has just led to a game are seated at once. */
  private seatWaiting(waiting: LedScreen[]): void {
    const { classId, orders } = this.room
    const leads = JSON.stringify([orders.lead, orders.ownLeads, orders.isFinishing])
    const isDue = leads !== this.leadsWhenArranged || this.waits.get('latecomers') === 'due'
    this.leadsWhenArranged = leads
    if (orders.isFinishing || waiting.length === 0) return this.endWait('latecomers')
    if (!isDue && childrenOf(waiting).flat().length < ENOUGH_FOR_A_TABLE)
      return this.startWait('latecomers', LATECOMERS_WAIT_MS)

    this.endWait('latecomers')
    for (const activity of GAME_NAMES) {
      const screens = waiting.filter((one) => one.activity === activity)
      const parties = childrenOf(screens).map((studentIds) => partyOf(this.server.store, classId, studentIds))
      for (const plan of planTables(parties, rulesOf(activity).fewestFacts))
        this.deal(
          this.newTable(activity),
          screens.filter((one) => plan.some(({ studentIds }) => studentIds === one.studentIds)),
        )
    }
  }

  private deal(table: Table, screens: LedScreen[]): void {
    const { room, server } = this
    this.endGameAt(table)
    // Children who sat down beside a player may have made the table too large. They then get one of their own.
    const fitting = screens.filter((_, index) => childrenOf(screens.slice(0, index + 1)).flat().length <= MAX_PLAYERS)
    const dealtIds = childrenOf(fitting).flat()
    for (const other of room.tables)
      other.movedIds.push(...other.childrenAt.flat().filter((id) => dealtIds.includes(id)))
    Object.assign(table, {
      childrenAt: seatsFor(table.activity, childrenOf(fitting)),
      movedIds: [],
      problem: undefined,
    })
    if (!room.tables.includes(table)) room.tables = [...room.tables, table]
    try {
      table.gameId = dealTable(server, room.classId, table)
      table.dealCount += 1
    } catch (error) {
      const problem = asProblem(error)
      if (problem.cause) logFailure('Dealing at a table', problem)
      table.problem = problem.data
    }
    this.save()
    for (const { screen } of screens) screen.caller.tell('roomChanged', null)
  }

  private clear(table: Table): void {
    this.endGameAt(table)
    this.room.tables = this.room.tables.filter((other) => other !== table)
    this.save()
  }

  /** The screens are let go first: they are going on to something else, and are not to see this game's end. */
  private endGameAt(table: Table): void {
    const { server } = this
    this.ready.delete(table)
    this.endWait(table)
    if (table.gameId === null) return
    seatGame(server, table.gameId, undefined)
    if (progressOf(server.store, table) === 'playing') endGame(table.gameId, { server })
    table.gameId = null
  }

  private seatGames(screens: LedScreen[]): void {
    for (const table of this.room.tables) {
      const { gameId, childrenAt, movedIds } = table
      const stayingIds = childrenOf(screens.filter((one) => one.table === table))
        .flat()
        .filter((id) => !movedIds.includes(id))
      if (gameId) seatGame(this.server, gameId, { childrenAt, stayingIds, isHeld: this.room.orders.isHeld })
    }
  }

  private numbered(number: number): Table {
    const table = this.room.tables.find((one) => one.number === number)
    if (!table) throw new Problem('noSuchTable')
    return table
  }

  private newTable(activity: GameName): Table {
    let number = 1
    while (this.room.tables.some((table) => table.number === number)) number += 1
    return { number, activity, gameId: null, childrenAt: [], movedIds: [], dealCount: 0 }
  }

  private startWait(whose: Table | 'latecomers', afterMs: number): void {
    if (this.waits.has(whose)) return
    const onDue = () => {
      this.waits.set(whose, 'due')
      void this.arrangeSoon()
    }
    this.waits.set(whose, setTimeout(onDue, afterMs))
  }

  private endWait(whose: Table | 'latecomers'): void {
    const timer = this.waits.get(whose)
    if (timer !== 'due') clearTimeout(timer)
    this.waits.delete(whose)
  }

  private async whenDataIsFree(work: () => unknown): Promise<void> {
    try {
      await whenChecked(this.server)
      await this.server.store.mutex.whenFree()
      work()
    } catch (error) {
      logFailure('Arranging the tables', asProblem(error))
    }
  }
}
