import type { datesRoutes } from '../../../api/routes/dates'
import { checkDates } from './check'
import { confirmToday, datesPutRight, putDatesRight, undoRedating } from './redate'
import type { Handlers } from '../handler'

export const datesHandlers: Handlers<typeof datesRoutes> = {
  'dates.check': checkDates,
  'dates.confirmToday': (store, { today }) => confirmToday(store, today),
  'dates.putRight': (store, request) => ({ correctionId: putDatesRight(store, request) }),
  'dates.corrections': datesPutRight,
  'dates.undo': (store, { correctionId }) => undoRedating(store, correctionId),
}
