import { app } from 'electron'
import type { Arrival } from '../../../api/lists'
import type { schoolRoutes } from '../../../api/routes/school'
import { inBackground, inWorker } from '../background'
import { createClass, editClass, getClass } from './classes'
import { importList, latestImport, planImport, undoImport } from './list-import'
import { editStudent, moveStudent, moveUp, setRemoved } from './roster'
import { createSampleClass, removeSampleClass } from './sample-class'
import type { Store } from '../database/store'
import { delimiterIn } from '../import-export/spreadsheets/spreadsheet'
import { askWhatToOpen, askWhereToSave } from '../../desktop/file-dialogs'
import { runJob } from '../jobs'
import { firstScreenHandlers } from '../first-screen'
import type { Handlers } from '../handler'

const CSV = { name: 'CSV', extensions: ['csv'] }
const ZIP = { name: 'Zip', extensions: ['zip'] }
const ANSWERS = { name: 'CSV, Excel', extensions: ['csv', 'tsv', 'txt', 'xlsx'] }

/** Kept here, so that a page never names a path. */
let lastAnswersPath: string | undefined

/** Those whom the list gives no class go into this one. */
function inClass(store: Store, classId: string, students: Arrival[]): Arrival[] {
  const classes = [getClass(store, classId).name]
  return students.map((student) => (student.classes.length > 0 ? student : { ...student, classes }))
}

export const schoolHandlers: Handlers<typeof schoolRoutes> = {
  'classes.list': firstScreenHandlers['classes.list'],
  'classes.create': (store, { name, deck, students }) =>
    store.transaction(() => {
      const classId = createClass(store, name, deck)
      importList(store, inClass(store, classId, students), deck)
      return { classId }
    }),
  'classes.rename': (store, { classId, name }) => editClass(store, classId, { name }),
  'classes.setArchived': (store, { classId, ...changes }) => editClass(store, classId, changes),
  'classes.moveUp': (store, { classId, name, leaverIds }) => moveUp(store, classId, name, leaverIds),
  'classes.setDeck': (store, { classId, deck }) => editClass(store, classId, { deck }),
  'classes.setLearning': (store, { classId, learning }) => editClass(store, classId, { learning }),
  'sample.create': (store, { name, students }) => ({ classId: createSampleClass(store, name, students) }),
  'sample.remove': removeSampleClass,

  // Loaded at its first use, so that the file readers add nothing to the launch.
  'lists.decodeText': async (_store, { text }) =>
    (await import('../import-export/spreadsheets/list-file')).decodeList(text),
  'lists.decodeFile': (store, { base64 }) => inWorker(store.dataDir, 'decodeList', base64),
  'lists.plan': (store, { classId, students }) =>
    planImport(store, classId ? inClass(store, classId, students) : students),
  'lists.import': (store, { students, deck }) => importList(store, students, deck),
  'lists.latest': (store, { classId }) => latestImport(store, classId),
  'lists.undo': (store, { importId }) => undoImport(store, importId),
  async 'exports.save'(store, { request, fileName }, sender) {
    const path = await askWhereToSave(sender, fileName, request.kind === 'student' ? ZIP : CSV)
    if (!path) return { path }
    const order = { request, path, delimiter: delimiterIn(app.getSystemLocale()) }
    await runJob(sender, { name: 'export', canCancel: true }, (job) => inBackground(store, 'writeExport', order, job))
    return { path }
  },
  async 'answers.import'(store, { dateOrder }, sender) {
    const path = (dateOrder && lastAnswersPath) || (await askWhatToOpen(sender, ANSWERS))
    if (!path) return { counts: null }
    lastAnswersPath = path
    const counts = await runJob(sender, { name: 'import', canCancel: true }, (job) =>
      inBackground(store, 'importAnswers', { path, dateOrder }, job),
    )
    return { counts }
  },

  'students.add': (store, { classId, students }) => importList(store, inClass(store, classId, students)),
  'students.edit': (store, { studentId, name, avatar }) => editStudent(store, studentId, { ...name, avatar }),
  'students.move': (store, { studentId, classId, toClassId }) => moveStudent(store, studentId, classId, toClassId),
  'students.setRemoved': (store, { classId, studentId, isRemoved }) => setRemoved(store, classId, studentId, isRemoved),
  'students.setOwnSet': (store, { studentId, ownSet }) => editStudent(store, studentId, { ownSet }),
  'students.setQuickLimit': (store, { studentId, quickMs }) => editStudent(store, studentId, { quickMs }),
  'students.forgetTyping': (store, { studentId }) => editStudent(store, studentId, { typing: null }),
}
