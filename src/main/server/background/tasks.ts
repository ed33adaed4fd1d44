import { backupTasks } from '../backups/tasks'
import { importExportTasks } from '../import-export/tasks'

export const tasks = { ...backupTasks, ...importExportTasks }

export type Tasks = typeof tasks
