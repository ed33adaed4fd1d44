import type { DateOrder } from '../../../api/lists'
import { importAnswers } from '../../answers-file/import-answers'
import { writeExport, type ExportOrder } from '../../exports/write-export'
import { requireSound } from '../../storage/file/checked-copy'
import type { Store } from '../../storage/store'
import { decodeList } from '../../tables/list-file'
import type { Report, Task } from '../task'

export const schoolTasks = {
  decodeList: (_store: Store, base64: string) => decodeList(Buffer.from(base64, 'base64')),
  importAnswers: (store: Store, { path, dateOrder }: { path: string; dateOrder?: DateOrder }, report: Report) =>
    importAnswers(store, path, { dateOrder, report }),
  writeExport(store: Store, order: ExportOrder, report: Report) {
    requireSound(store.db)
    return writeExport(store, order, report)
  },
} satisfies Record<string, Task>
