import { backupTasks } from '../backups/tasks'
import { importExportTasks } from '../import-export/tasks'
import { syncTasks } from '../sync/tasks'

export const tasks = { ...backupTasks, ...importExportTasks, ...syncTasks }

export type Tasks = typeof tasks
