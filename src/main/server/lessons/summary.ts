import type { Aside, Lesson, LessonSummary } from '../../../api/lessons'
import { answersInLesson, heardIn } from './answers'
import { boardQuestions } from './boards'
import { answersTo } from './everyone'
import { currentQuestion } from './questions'
import { lastTurnOf } from './round'
import { teamAnswersInLesson, teamClaimsInLesson } from './teams'
import { getLesson, lessonsOf, presentIn, registerOf } from './lessons'
import { unmarkedIn } from '../paper/sets'
import type { Store } from '../database/store'

export function summaryOf(store: Store, lessonId: string): LessonSummary {
  const lesson = getLesson(store, lessonId)
  const heard = heardIn(store, lessonId)
  return {
    lesson,
    students: registerOf(store, lesson),
    answers: answersInLesson(store, lessonId),
    teamAnswers: teamAnswersInLesson(store, lessonId),
    teamClaims: teamClaimsInLesson(store, lessonId),
    notHeardIds: presentIn(store, lesson).flatMap(({ id }) => (heard.has(id) ? [] : [id])),
    unmarkedSheets: unmarkedIn(store, lessonId),
  }
}

/** The latest first. */
export function pastLessons(store: Store, classId: string): Lesson[] {
  return lessonsOf(store, classId).filter(({ status }) => status === 'ended')
}

export function asideOf(store: Store, lessonId: string): Aside {
  const current = currentQuestion(store, lessonId)
  const onScreens = currentQuestion(store, lessonId, 'everyone')
  return {
    lastTurn: lastTurnOf(store, getLesson(store, lessonId)),
    question: boardQuestions(store, lessonId).find(({ id }) => id === current?.id) ?? null,
    screenAnswers: onScreens ? answersTo(store, onScreens.id) : [],
  }
}
