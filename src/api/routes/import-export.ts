import { z } from 'zod'
import { MOST_MEGABYTES, type Sheet } from '../../core/roster/list/list'
import { DATE_ORDERS, ENCODINGS, exportRequest, type EncodingGuess, type ImportCounts } from '../lists'
import { id } from '../values'
import { path, route } from './route'

/** There is room past the limit, so that a list that is too large gets its own refusal. */
const listContent = z.string().max(2 * MOST_MEGABYTES * 2 ** 20)

const dateOrder = z.enum(DATE_ORDERS).optional()
const encoding = z.enum(ENCODINGS).optional()

export const importExportRoutes = {
  'lists.decodeText': route('teacher', z.object({ text: listContent })),
  'lists.decodeFile': route('teacher', z.object({ base64: listContent, encoding })),
  'exports.save': route('teacher', z.object({ request: exportRequest, fileName: z.string().max(1000) })),
  /** Asks for a file, and says how its accents read. With an encoding, it looks at the last file again. */
  'answers.look': route('teacher', z.object({ encoding })),
  /** With an order or `isSameFile`, it takes the last file. Otherwise it asks for one. */
  'answers.import': route('teacher', z.object({ dateOrder, encoding, isSameFile: z.boolean().optional() })),

  'command.importAnswers': route('command', z.object({ path, dateOrder, encoding: z.string().max(100).optional() })),
  /** With no class, those of every real one. With no path, to the command's output. */
  'command.exportAnswers': route('command', z.object({ classId: id.nullable(), path: path.nullable() })),
}

export interface ImportExportOutputs {
  'lists.decodeText': Sheet[]
  'lists.decodeFile': Sheet[]
  'exports.save': { path: string | null }
  /** Null if she chose no file. */
  'answers.look': { guess: EncodingGuess | null } | null
  'answers.import': { counts: ImportCounts | null }
  'command.importAnswers': ImportCounts
}
