import { powerSaveBlocker, type BrowserWindow } from 'electron'
import { listenForBrowsers } from '../launch-room'
import { logFailure } from '../server/failure-log'
import { asProblem } from '../server/problems'
import { hostRoomsWith, resumeRoom, roomOf, type Listen } from '../server/room/hosting'
import type { Server } from '../server/server'
import { tell } from './events'

/** A second try within this time closes the window, so that a page which has hung cannot hold it open. */
const ASKED_FOR_MS = 10_000

const listenAwake: Listen = async (...where) => {
  const { port, close } = await listenForBrowsers(...where)
  const blocker = powerSaveBlocker.start('prevent-app-suspension')
  return { port, close: () => close().finally(() => powerSaveBlocker.stop(blocker)) }
}

/** While the room is open the PC stays awake, and closing the window asks first. */
export function hostRoom(window: BrowserWindow, server: Server): void {
  hostRoomsWith(server, listenAwake)
  resumeRoom(server).catch((error) => logFailure('The room did not open again', asProblem(error)))

  let askedMs = -Infinity
  let isQuitting = false
  // A log-off cannot wait for an answer. The room opens again at the next launch.
  window.on('query-session-end', () => (isQuitting = true))
  window.on('close', (event) => {
    if (!roomOf(server) || isQuitting || performance.now() - askedMs < ASKED_FOR_MS) return
    event.preventDefault()
    askedMs = performance.now()
    if (window.isMinimized()) window.restore()
    tell(window.webContents, 'quitAsked', null)
  })
}
