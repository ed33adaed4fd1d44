import { listenForBrowsers } from '../launch-room'
import { startUpkeep } from '../server/lifetime'
import { hostRoomsWith } from '../server/room/hosting'
import { requiredOption, usageProblem } from './arguments'
import type { Command } from './command'
import { printResult } from './output'

export const roomCommand: Command = {
  usage: 'room --class NAME [--host ADDRESS] [--port N]',
  summary: 'Opens the room with no window, for free choice, until it is stopped',
  takesFile: false,
  options: ['class', 'host', 'port'],
  staysOpen: true,
  async run({ invocation, connect }) {
    const name = requiredOption(invocation, 'class')
    const { host, port } = invocation.options
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535))
      throw usageProblem(`--port is "${port}", but should be a number from 0 to 65535`)
    const { server, call } = await connect()
    const { id: classId } = await call('command.findClass', { name })
    hostRoomsWith(server, listenForBrowsers)
    const opened = await call('command.openRoom', { classId, host, port: port === undefined ? port : Number(port) })
    await printResult(`${JSON.stringify(opened)}\n`)
    startUpkeep(server)
    await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve))
  },
}
