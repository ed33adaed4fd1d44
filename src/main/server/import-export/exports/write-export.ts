import { strToU8, zipSync } from 'fflate'
import type { ExportRequest } from '../../../../api/lists'
import { exportAnswers } from '../answers/export-answers'
import type { Report } from '../../progress'
import { writeWhole } from '../../files'
import { getClass } from '../../school/classes'
import type { Store } from '../../database/store'
import { BYTE_ORDER_MARK, csvOf, type Delimiter } from '../spreadsheets/spreadsheet'
import { checkTable } from './check-table'
import { classListTable, matrixTable } from './class-tables'
import { studentRecord } from './student-record'

export interface ExportOrder {
  request: ExportRequest
  path: string
  delimiter: Delimiter
}

function contentOf(store: Store, { request, delimiter }: ExportOrder, report: Report): Uint8Array | Iterable<string> {
  const { classId } = request
  const details = getClass(store, classId)
  switch (request.kind) {
    case 'list':
      return [BYTE_ORDER_MARK, csvOf(classListTable(store, classId), delimiter)]
    case 'matrix':
      return [BYTE_ORDER_MARK, csvOf(matrixTable(store, classId, request.filter), delimiter)]
    case 'checks':
      return [
        BYTE_ORDER_MARK,
        csvOf(checkTable(store, classId, { from: request.from ?? null, to: request.to ?? null }, delimiter), delimiter),
      ]
    case 'answers':
      return exportAnswers(store, details, { delimiter, report })
    case 'student':
      return zipSync({
        'answers.csv': strToU8(
          [...exportAnswers(store, details, { studentId: request.studentId, delimiter, report })].join(''),
        ),
        'everything.json': strToU8(JSON.stringify(studentRecord(store, request.studentId), null, 2)),
      })
  }
}

export async function writeExport(store: Store, order: ExportOrder, report: Report): Promise<void> {
  const content = contentOf(store, order, report)
  report(0)
  await writeWhole(order.path, content)
}
