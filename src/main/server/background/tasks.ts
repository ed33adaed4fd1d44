import { backupTasks } from '../backups/tasks'
import { importExportTasks } from '../import-export/tasks'

/** Only the worker loads these. The main thread imports their types alone, so they add nothing to the launch. */
export const tasks = { ...backupTasks, ...importExportTasks }

export type Tasks = typeof tasks
