import type { Lesson } from '../lessons'
import { inClass, route } from './route'

export const lessonRoutes = {
  'lessons.open': route('play', inClass),
  'lessons.absentToday': route('play', inClass),
}

export interface LessonOutputs {
  'lessons.open': Lesson | null
  'lessons.absentToday': string[]
}
