import type { Reply } from '../../api/bridge'
import { Problem } from '../../api/problem'
import type { Input, Output, RouteName } from '../../api/routes'
import { launchServer } from '../launch-server'
import { runHere } from '../server/background/run-here'
import { runInThread } from '../server/background/run-in-thread'
import type { CommandLine } from '../server/caller'
import { dispatch } from '../server/dispatch'
import type { Server } from '../server/server'
import { printNotice, printResult } from './output'

export interface Session {
  server: Server
  /** Throws a `Problem` if the server refuses. */
  call: <Name extends RouteName>(route: Name, input: Input<Name>) => Promise<Output<Name>>
}

/** Makes the command a caller. The PIN comes from the environment, since any user can read a command's arguments. */
export async function openSession({
  mayRefill,
  staysOpen,
}: {
  mayRefill: boolean
  staysOpen?: true
}): Promise<Session> {
  // A thread keeps a room answering, and keeps memory flat while data is brought in.
  const server = launchServer({ runTask: staysOpen || mayRefill ? runInThread : runHere, mayRefill })
  const caller = server.connect<CommandLine>({
    kind: 'command',
    lock: server.newLock(),
    print: printResult,
    tell(event, value) {
      if (event === 'dataChecked' && value === 'mended') void printNotice(new Problem('dataMended').message)
    },
  })

  const call: Session['call'] = async (route, input) => {
    const reply = (await dispatch(server, caller, route, input)) as Reply<Output<typeof route>>
    if (!reply.ok) throw new Problem(reply.problem.code, reply.problem.values)
    return reply.value
  }

  const { isLocked } = await call('lock.status', undefined)
  // Data that will not open fails here with its cause, before any PIN is asked for.
  await call('comfort.list', undefined)
  if (isLocked) {
    const pin = process.env.TABLEBROOK_PIN?.trim()
    if (!pin) throw new Problem('commandNeedsPin')
    await call('lock.unlock', { pin })
  }
  return { server, call }
}
