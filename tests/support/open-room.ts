import { onTestFinished } from 'vitest'
import { listenWith } from '../../src/main/room/listen'
import { closeRoom, hostRoomsWith } from '../../src/main/server/room/hosting'
import { joinRoom } from './room-client'
import { openSchool, testFolder } from './school'
import { serve } from './server'

export const HOST = '127.0.0.1'

/** A teacher's PC. Its first room takes any free port, since test files run side by side. */
export function teachersPc(store, desktop?) {
  const { server, window, command } = serve(store)
  const page = testFolder()
  page.write('index.html', 'the page')
  const listen = listenWith(page.path)
  hostRoomsWith(server, (one, room, host, ports) => listen(one, room, host, ports.length > 1 ? [0] : ports))
  onTestFinished(() => closeRoom(server))
  return { server, desk: window(desktop), command }
}

export async function openRoom(desktop?) {
  const school = openSchool()
  const { classId, ids } = school.addClass('Otters', ['Ada Okoro', 'Ada Lindqvist', 'Ben Fairweather', 'Cy Dasgupta'])
  const pc = teachersPc(school.store, desktop)
  await pc.desk.call('room.open', { classId, host: HOST })
  const status = async () => (await pc.desk.call('room.status')).room
  const { url, code } = await status()
  async function join(auth = { code }, options?) {
    const screen = await joinRoom(url, auth, options)
    onTestFinished(() => void screen.socket.close())
    return screen
  }
  const seatsOf = async (screen) => (await screen.call('seats.scene')).seats.map(({ studentId }) => studentId)
  return { ...school, ...pc, classId, ids, url, code, status, join, seatsOf }
}
