import type { Job } from '../progress'
import type { Server } from '../server'
import type { Tasks } from './tasks'

type InputOf<Name extends keyof Tasks> = Parameters<Tasks[Name]>[1]
type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>

/** Runs a task once earlier ones have ended. Other calls wait for it, without blocking. */
export function inBackground<Name extends keyof Tasks>(server: Server, name: Name, input: InputOf<Name>, job?: Job) {
  return server.store.mutex.runExclusive(() => {
    // The task may replace the file, which Windows refuses while it is open. The next use opens it again.
    server.store.close()
    return inWorker(server, name, input, job)
  })
}

/** The same with no waiting on either side, for a task that holds the database for moments only, or reads a copy. */
export function inWorker<Name extends keyof Tasks>(
  server: Server,
  name: Name,
  input: InputOf<Name>,
  job?: Job,
  dataDir = server.store.dataDir,
) {
  return server.runTask({ dataDir, name, input }, job) as Promise<ResultOf<Name>>
}
