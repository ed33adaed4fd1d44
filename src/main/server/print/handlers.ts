import { Problem } from '../../../api/problem'
import type { printRoutes } from '../../../api/routes/print'
import { desktopOf } from '../access'
import { inTurns } from '../database/steps'
import type { Context, Handlers } from '../handler'
import { runJob } from '../jobs'
import { commentsIn, saveComment } from './comments'
import { reportFigures, schoolFigures } from './figures'

const PDF = { name: 'PDF', extensions: ['pdf'] }
const PRINTING = { name: 'print', canCancel: true } as const

function printoutOf(context: Context) {
  const { printout } = desktopOf(context)
  if (!printout) throw new Problem('badRequest', { detail: 'this page is not being printed' })
  return printout
}

export const printHandlers: Handlers<typeof printRoutes> = {
  'print.printers': (_store, _input, context) => desktopOf(context).listPrinters(),
  'print.toPrinter': async (_store, { destination = null, ...job }, context) => ({
    sent: await desktopOf(context).sendToPrinter(job, destination, (layOut) =>
      runJob(context.caller, PRINTING, layOut),
    ),
  }),
  async 'print.toPdf'(_store, { job, fileName }, context) {
    const desktop = desktopOf(context)
    const path = await desktop.askWhereToSave(fileName, PDF)
    if (path) await runJob(context.caller, PRINTING, (progress) => desktop.writePdf(job, path, progress))
    return { path }
  },
  'print.job': (_store, _input, context) => printoutOf(context).job,
  'print.progress': (_store, { share }, context) => printoutOf(context).report(share),
  'print.ready': (_store, { failure }, context) => printoutOf(context).finishLayout(failure),
  'reports.ofChild': (store, { classId, studentId, period, operation }) =>
    inTurns(store, reportFigures(store, classId, studentId, period, operation)),
  'reports.ofSchool': (store, { classId, period }) => inTurns(store, schoolFigures(store, classId, period)),
  'comments.ofClass': (store, { classId }) => commentsIn(store, classId),
  'comments.save': (store, { studentId, text }) => saveComment(store, studentId, text),
}
