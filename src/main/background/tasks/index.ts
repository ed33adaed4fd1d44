import { safekeepingTasks } from './safekeeping'
import { schoolTasks } from './school'

/** Only the worker loads these. The main thread imports their types alone, so they add nothing to the launch. */
export const tasks = { ...safekeepingTasks, ...schoolTasks }

export type Tasks = typeof tasks
