import { z } from 'zod'
import { BOARD_MARKS } from '../../core/lesson/show-me'
import {
  command,
  LESSON_STATUSES,
  lessonDetails,
  type Aside,
  type BoardQuestion,
  type Lesson,
  type LessonState,
  type LessonSummary,
  type Projection,
} from '../lessons'
import { id } from '../values'
import { inClass, nothing, route } from './route'

const inLesson = z.object({ lessonId: id })
const ofQuestion = inLesson.extend({ questionId: id })
const changes = lessonDetails.extend({ status: z.enum(LESSON_STATUSES), neverHereIds: lessonDetails.shape.absentIds })

export const lessonRoutes = {
  'lessons.open': route('play', inClass),
  'lessons.absentToday': route('play', inClass),
  'lessons.start': route('teacher', inClass.extend(lessonDetails.shape)),
  'lessons.change': route('teacher', inLesson.extend({ changes: changes.partial() })),
  'lessons.command': route('teacher', inLesson.extend({ command })),
  'lessons.state': route('play', inLesson),
  'lessons.aside': route('teacher', inLesson),
  'lessons.summary': route('teacher', inLesson),
  'lessons.past': route('teacher', inClass),

  'boards.list': route('teacher', inLesson),
  'boards.draft': route(
    'teacher',
    ofQuestion.extend({ marks: z.record(id, z.enum(BOARD_MARKS)), couldCopy: z.boolean().optional() }),
  ),
  'boards.confirm': route('teacher', ofQuestion),

  'projector.show': route('play', inLesson.extend({ isOnStage: z.boolean() })),
  'projector.leaveStage': route('play', nothing),
  'projector.swap': route('teacher', nothing),
  'projector.close': route('play', nothing),
  'projector.scene': route('play', nothing),
  'projector.giveKeys': route('play', nothing),
  'projector.setGame': route('play', z.object({ gameId: id.nullable() })),
}

export interface LessonOutputs {
  'lessons.open': Lesson | null
  'lessons.absentToday': string[]
  'lessons.start': Lesson
  'lessons.state': LessonState
  'lessons.aside': Aside
  'lessons.summary': LessonSummary
  'lessons.past': Lesson[]
  'boards.list': BoardQuestion[]
  'projector.scene': Projection | null
}
