import { isGameName, type GameName } from '../../../core/games'
import type { Room, Screen } from './room'
import type { Table } from './table'

/** A screen that the teacher has led to a game. */
export interface LedScreen {
  screen: Screen
  activity: GameName
  /** Its children who are to play. */
  studentIds: string[]
  /** Where one of them was dealt in. */
  table: Table | undefined
}

/** A screen shows one game, so the first of its children who is led to one decides which. */
export function screensAtGames(room: Room, isPresent: (studentId: string) => boolean): LedScreen[] {
  const tableOf = new Map(
    room.tables.flatMap((table) =>
      table.childrenAt.flat().flatMap((id) => (table.movedIds.includes(id) ? [] : [[id, table] as const])),
    ),
  )
  return room.screens.flatMap((screen) => {
    const here = screen.caller.studentIds.filter(isPresent)
    const activity = here.map((id) => room.leadOf(id)).find(isGameName)
    if (!activity) return []
    const studentIds = here.filter((id) => room.leadOf(id) === activity)
    const table = studentIds.map((id) => tableOf.get(id)).find((one) => one?.activity === activity)
    return { screen, activity, studentIds, table }
  })
}
