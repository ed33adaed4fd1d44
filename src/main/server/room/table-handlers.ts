import { Problem } from '../../../api/problem'
import type { tableRoutes } from '../../../api/routes/tables'
import type { Handlers } from '../handler'
import type { Server } from '../server'
import { hostedBy } from './hosting'
import { progressOf } from './table'
import type { LedScreen } from './table-screens'

function tablesOf(server: Server) {
  const hosted = hostedBy(server)
  if (!hosted) throw new Problem('roomClosed')
  return hosted.tables
}

export const tableHandlers: Handlers<typeof tableRoutes> = {
  'tables.list'(store, _input, { server }) {
    const { room, tables } = hostedBy(server) ?? {}
    const screens = tables?.arrange() ?? []
    const at = (table: unknown) => screens.filter((one) => one.table === table).map(({ studentIds }) => studentIds)
    const listed = (room?.tables ?? []).map((table) => ({
      number: table.number,
      activity: table.activity,
      problem: table.problem ?? null,
      screens: at(table),
      hasComputer: table.childrenAt.some(({ length }) => length === 0),
      isOver: progressOf(store, table) === 'over',
    }))
    return { tables: listed.sort((one, other) => one.number - other.number), waiting: at(undefined) }
  },
  'tables.reseat': (_store, _input, { server }) => tablesOf(server).reseat(),
  'tables.dealAgain': (_store, { number }, { server }) => tablesOf(server).dealAgain(number),
  'tables.move': (_store, { studentId, to }, { server }) => tablesOf(server).move(studentId, to),
  'tables.own'(_store, _input, { server, caller }) {
    const tables = hostedBy(server)?.tables
    const ownIn = (screens: LedScreen[] = []) => screens.find(({ screen }) => screen.caller === caller)?.table
    // A screen that was cut off when the others were seated is a latecomer now.
    const table = ownIn(tables?.ledScreens()) ?? ownIn(tables?.arrange())
    if (!table) return null
    const { number, activity, gameId, problem } = table
    // A failure of her PC names its folders, so the children are told only of too few facts.
    return { number, activity, gameId, problem: problem?.code === 'tooFewFacts' ? problem : null }
  },
  'tables.playAgain'(_store, { gameId }, { server, caller }) {
    const hosted = hostedBy(server)
    const screen = hosted?.room.screenOf(caller)
    if (screen) hosted?.tables.playAgain(screen, gameId)
  },
}
