import type { DateOrder } from '../../../api/lists'
import { importAnswers } from './answers/import-answers'
import { writeExport, type ExportOrder } from './exports/write-export'
import { requireSound } from '../database/checked-copy'
import type { Store } from '../database/store'
import { decodeList } from './spreadsheets/list-file'
import type { Task } from '../background/task'
import type { Report } from '../progress'

export const importExportTasks = {
  decodeList: (_store: Store, base64: string) => decodeList(Buffer.from(base64, 'base64')),
  importAnswers: (store: Store, { path, dateOrder }: { path: string; dateOrder?: DateOrder }, report: Report) =>
    importAnswers(store, path, { dateOrder, report }),
  writeExport(store: Store, order: ExportOrder, report: Report) {
    requireSound(store.db)
    return writeExport(store, order, report)
  },
} satisfies Record<string, Task>
