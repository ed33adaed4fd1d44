import type { deskRoutes } from '../../../api/routes/desk'
import { claimsOf } from '../log/claims'
import { correct, correctionsIn, undoCorrection } from '../record/corrections'
import { activitiesIn, answersBehind, factHistory } from './history'
import { occasionsIn, summaryOfOccasion } from './occasions'
import { classPlan, classProgress, classTrends } from './progress'
import { editStudent } from '../school/roster'
import { checksOf } from '../play/checks'
import type { Handlers } from '../handler'

export const deskHandlers: Handlers<typeof deskRoutes> = {
  'progress.ofClass': (store, { classId, studentId, filter }) => classProgress(store, classId, studentId, filter),
  'progress.trend': (store, { classId, studentId, filter, onlySet }) =>
    classTrends(store, classId, studentId, filter, onlySet),
  'progress.activities': (store, { classId }) => activitiesIn(store, classId),
  'progress.answers': answersBehind,
  'progress.checks': (store, { studentId }) => checksOf(store, studentId),
  'progress.claims': (store, { studentId }) => claimsOf(store, studentId),
  'progress.history': (store, { studentId, fact, filter }) => factHistory(store, studentId, fact, filter),
  'progress.plan': (store, { classId }) => classPlan(store, classId),
  'progress.moveOn': (store, children) =>
    store.transaction(() => children.forEach(({ studentId, ownSet }) => editStudent(store, studentId, { ownSet }))),

  'record.occasions': (store, { classId, filter, most }) => occasionsIn(store, classId, filter, most),
  'record.summary': (store, { classId, occasionId }) => summaryOfOccasion(store, classId, occasionId),
  'record.correct': (store, request) => ({ correctionId: correct(store, request) }),
  'record.corrections': (store, { classId }) => correctionsIn(store, classId),
  'record.undo': (store, { correctionId }) => undoCorrection(store, correctionId),
}
