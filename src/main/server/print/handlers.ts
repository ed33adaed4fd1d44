import type { printRoutes } from '../../../api/routes/print'
import { commentsIn, saveComment } from './comments'
import { printoutOn, saveAsPdf, sendToPrinter } from '../../desktop/printing'
import type { Handlers } from '../handler'

export const printHandlers: Handlers<typeof printRoutes> = {
  'print.toPrinter': async (_store, job, sender) => ({ sent: await sendToPrinter(job, sender) }),
  'print.toPdf': async (_store, { job, fileName }, sender) => ({ path: await saveAsPdf(job, fileName, sender) }),
  'print.job': (_store, _input, sender) => printoutOn(sender).job,
  'print.progress': (_store, { share }, sender) => printoutOn(sender).report(share),
  'print.ready': (_store, { failure }, sender) => printoutOn(sender).finishLayout(failure),
  'comments.ofClass': (store, { classId }) => commentsIn(store, classId),
  'comments.save': (store, { studentId, text }) => saveComment(store, studentId, text),
}
