import { importAnswers } from './answers/import-answers'
import type { ReadOptions } from './answers/read-rows'
import { writeExport, type ExportOrder } from './exports/write-export'
import { requireSound } from '../database/checked-copy'
import type { Store } from '../database/store'
import { decodeList } from './spreadsheets/list-file'
import type { Task } from '../background/task'
import type { Report } from '../progress'

export const importExportTasks = {
  decodeList: (_store: Store, { base64, encoding }: { base64: string; encoding?: string }) =>
    decodeList(Buffer.from(base64, 'base64'), encoding),
  importAnswers: (
    store: Store,
    { path, ...howToRead }: { path: string } & Omit<ReadOptions, 'report'>,
    report: Report,
  ) => importAnswers(store, path, { ...howToRead, report }),
  writeExport(store: Store, order: ExportOrder, report: Report) {
    requireSound(store.db)
    return writeExport(store, order, report)
  },
} satisfies Record<string, Task>
