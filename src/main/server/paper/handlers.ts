import type { paperRoutes } from '../../../api/routes/paper'
import { inTurns } from '../database/steps'
import { makeSheets, previewSheets } from './making'
import { keepDraft, markSheet, skipSheet, unmarkSheet } from './marks'
import { findSheet, getSet, listSets, putAway, takeIntoLesson } from './sets'
import type { Handlers } from '../handler'

export const paperHandlers: Handlers<typeof paperRoutes> = {
  'paper.preview': (store, order) => inTurns(store, previewSheets(store, order)),
  'paper.make': (store, order) => inTurns(store, makeSheets(store, order)),
  'paper.sets': (store, { classId }) => listSets(store, classId),
  'paper.set': (store, { setId }) => getSet(store, setId),
  'paper.find': (store, { classId, code }) => findSheet(store, classId, code),
  'paper.putAway': (store, { setId, isPutAway }) => putAway(store, setId, isPutAway),
  'paper.useInLesson': (store, { setId, lessonId }) => takeIntoLesson(store, setId, lessonId),
  'paper.keepDraft': (store, { sheetId, marks }) => keepDraft(store, sheetId, marks),
  'paper.mark': markSheet,
  'paper.unmark': (store, { sheetId }) => unmarkSheet(store, sheetId),
  'paper.skip': (store, { sheetId }) => skipSheet(store, sheetId),
}
