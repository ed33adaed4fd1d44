import { shallowRef } from 'vue'
import type { RoomOnWall, RoomStatus } from '../../../api/room'
import { call } from '../../bridge'
import { useNotices } from '../../ui/stores/notices'
import { onEverySecond, useTimeout } from '../../ui/timer'

const LOOK_AGAIN_MS = 1000

/** The room as it is now, for as long as the page is shown. Null until the first reply. */
export function useRoomStatus() {
  const status = shallowRef<RoomStatus | null>(null)
  let looks = 0

  async function look() {
    const thisLook = (looks += 1)
    try {
      // Otherwise a desk that has just locked would ask for the PIN by itself.
      if ((await call('lock.status')).isLocked) return
      const next = await call('room.status')
      if (thisLook === looks) status.value = next
    } catch (error) {
      useNotices().reportFailure(error)
      status.value &&= { ...status.value }
    }
  }

  /** Calls a route that changes the room, and then shows the change. */
  const change: typeof call = (route, ...input) => call(route, ...input).finally(look)

  void look()
  useTimeout(() => status.value && { afterMs: LOOK_AGAIN_MS, run: look })
  return { status, change }
}

/** What the class may see of the room, which needs no PIN. Undefined until the first reply, and null if it is closed. */
export function useRoomOnWall() {
  const room = shallowRef<RoomOnWall | null>()
  const look = async () => (room.value = await call('room.onWall').catch(() => room.value))
  void look()
  onEverySecond(look)
  return room
}
