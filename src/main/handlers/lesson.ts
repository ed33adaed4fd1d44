import type { lessonRoutes } from '../../api/routes/lesson'
import { absentToday, openLesson } from '../storage/lessons'
import type { Handlers } from './handler'

export const lessonHandlers: Handlers<typeof lessonRoutes> = {
  'lessons.open': (store, { classId }) => openLesson(store, classId),
  'lessons.absentToday': (store, { classId }) => absentToday(store, classId),
}
