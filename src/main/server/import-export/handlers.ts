import type { importExportRoutes } from '../../../api/routes/import-export'
import { desktopOf } from '../access'
import { inBackground, inWorker } from '../background'
import { chore } from '../backups/chores'
import { withSnapshot } from '../backups/snapshot'
import type { Caller } from '../caller'
import { writeWhole } from '../files'
import type { Context, Handlers } from '../handler'
import { runJob } from '../jobs'
import { getClass } from '../school/classes'
import { exportAnswers } from './answers/export-answers'
import { delimiterIn } from './spreadsheets/spreadsheet'

const CSV = { name: 'CSV', extensions: ['csv'] }
const ZIP = { name: 'Zip', extensions: ['zip'] }
const ANSWERS = { name: 'CSV, Excel', extensions: ['csv', 'tsv', 'txt', 'xlsx'] }

/** Kept here, so that a page never names a path. */
const lastAnswersPaths = new WeakMap<Caller, string>()

async function answersPath(context: Context, isSameFile: boolean): Promise<string | null> {
  const path = (isSameFile && lastAnswersPaths.get(context.caller)) || (await desktopOf(context).askWhatToOpen(ANSWERS))
  if (path) lastAnswersPaths.set(context.caller, path)
  return path
}

export const importExportHandlers: Handlers<typeof importExportRoutes> = {
  // Loaded at its first use, so that the file readers add nothing to the launch.
  'lists.decodeText': async (_store, { text }) => (await import('./spreadsheets/list-file')).decodeList(text),
  'lists.decodeFile': (_store, file, { server }) => inWorker(server, 'decodeList', file),
  async 'exports.save'(_store, { request, fileName }, context) {
    const { server } = context
    const path = await desktopOf(context).askWhereToSave(fileName, request.kind === 'student' ? ZIP : CSV)
    if (!path) return { path }
    const order = { request, path, delimiter: delimiterIn(server.region.locale()) }
    await chore(context, 'export', (job) =>
      withSnapshot(server, job, (dataDir) =>
        dataDir === null
          ? inBackground(server, 'writeExport', order, job)
          : inWorker(server, 'writeExport', order, job, dataDir),
      ),
    )
    return { path }
  },
  async 'answers.look'(_store, { encoding }, context) {
    const path = await answersPath(context, encoding !== undefined)
    return path ? { guess: await (await import('./spreadsheets/large-file')).guessEncoding(path, encoding) } : null
  },
  async 'answers.import'(_store, { dateOrder, encoding, isSameFile }, context) {
    const { server, caller } = context
    const path = await answersPath(context, Boolean(isSameFile ?? dateOrder))
    if (!path) return { counts: null }
    const counts = await runJob(caller, { name: 'import', canCancel: true }, (job) =>
      inBackground(server, 'importAnswers', { path, dateOrder, encoding }, job),
    )
    return { counts }
  },

  'command.importAnswers': (_store, file, { server }) => inBackground(server, 'importAnswers', file),
  async 'command.exportAnswers'(store, { classId, path }, { caller }) {
    const texts = exportAnswers(store, classId === null ? undefined : getClass(store, classId))
    if (path !== null) return writeWhole(path, texts)
    for (const text of texts) await caller.print(text)
  },
}
