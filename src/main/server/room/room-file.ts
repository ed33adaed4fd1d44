import { readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { orders } from '../../../api/room'
import { count, id } from '../../../api/values'
import { partPathOf } from '../database/backup-files'
import { putInPlace } from '../database/checked-copy'
import { makeFolder } from '../database/disk'
import { salvage } from '../salvage'
import { savedTable } from './table'

const savedRoom = z.object({
  day: z.string(),
  classId: id,
  code: z.string(),
  port: count,
  orders,
  screens: z.array(z.object({ number: count, token: z.string(), studentIds: z.array(id) })),
  tables: z.array(savedTable).default([]),
})
export type SavedRoom = z.output<typeof savedRoom>

/** The host outlasts the room, so that next week's address is the same. */
const roomFile = z.object({ host: z.string(), room: savedRoom.nullable() })
type RoomFile = z.output<typeof roomFile>

/** It lies outside the data, so that no backup holds a seat's token or opens a port on another PC. */
export function readRoomFile(path: string): RoomFile | undefined {
  return salvage(() => roomFile.parse(JSON.parse(readFileSync(path, 'utf8'))))
}

/** A folder that cannot take it does not stop the room: after a restart, the children then give the code again. */
export function writeRoomFile(path: string, contents: RoomFile): void {
  salvage(() => {
    makeFolder(dirname(path))
    writeFileSync(partPathOf(path), JSON.stringify(contents))
    putInPlace(partPathOf(path), path)
  })
}
