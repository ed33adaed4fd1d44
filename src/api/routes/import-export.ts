import { z } from 'zod'
import { MOST_MEGABYTES, type Sheet } from '../../core/roster/list/list'
import { DATE_ORDERS, exportRequest, type ImportCounts } from '../lists'
import { id } from '../values'
import { path, route } from './route'

/** There is room past the limit, so that a list that is too large gets its own refusal. */
const listContent = z.string().max(2 * MOST_MEGABYTES * 2 ** 20)

export const importExportRoutes = {
  'lists.decodeText': route('teacher', z.object({ text: listContent })),
  'lists.decodeFile': route('teacher', z.object({ base64: listContent })),
  'exports.save': route('teacher', z.object({ request: exportRequest, fileName: z.string().max(1000) })),
  /** With an order, it takes the file whose dates were last in doubt. Without, it asks for a file. */
  'answers.import': route('teacher', z.object({ dateOrder: z.enum(DATE_ORDERS).optional() })),

  'command.importAnswers': route('command', z.object({ path, dateOrder: z.enum(DATE_ORDERS).optional() })),
  /** With no class, those of every real one. With no path, to the command's output. */
  'command.exportAnswers': route('command', z.object({ classId: id.nullable(), path: path.nullable() })),
}

export interface ImportExportOutputs {
  'lists.decodeText': Sheet[]
  'lists.decodeFile': Sheet[]
  'exports.save': { path: string | null }
  'answers.import': { counts: ImportCounts | null }
  'command.importAnswers': ImportCounts
}
