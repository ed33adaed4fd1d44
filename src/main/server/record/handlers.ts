import type { recordRoutes } from '../../../api/routes/record'
import { inTurns } from '../database/steps'
import { occasionsIn, summaryOfOccasion } from '../figures/occasions'
import type { Handlers } from '../handler'
import { correct, correctionsIn, undoCorrection } from './corrections'

export const recordHandlers: Handlers<typeof recordRoutes> = {
  'record.occasions': (store, { classId, filter, most }) => inTurns(store, occasionsIn(store, classId, filter, most)),
  'record.summary': (store, { classId, occasionId }) => inTurns(store, summaryOfOccasion(store, classId, occasionId)),
  'record.correct': (store, request) => ({ correctionId: correct(store, request) }),
  'record.corrections': (store, { classId }) => correctionsIn(store, classId),
  'record.undo': (store, { correctionId }) => undoCorrection(store, correctionId),
}
