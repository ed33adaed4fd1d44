import type { lessonRoutes } from '../../../api/routes/lesson'
import { runningLessonId } from './answers'
import { boardQuestions, confirmMarks, draftMarks } from './boards'
import { changeLesson, runCommand, sceneOf, stageGame, stateOf } from './stage'
import { asideOf, pastLessons, summaryOf } from './summary'
import { absentToday, getLesson, openLesson, startLesson } from './lessons'
import type { Store } from '../database/store'
import { desktopOf } from '../access'
import type { Context, Handlers } from '../handler'
import { roomOf } from '../room/hosting'
import { withRoomInStep } from '../room/in-lesson'

const projectorOf = (context: Context) => desktopOf(context).projector

function announced<Input, Output>(change: (store: Store, input: Input, context: Context) => Output) {
  return (store: Store, input: Input, context: Context) =>
    withRoomInStep(context.server, () => change(store, input, context))
}

function projectedScene(store: Store, context: Context) {
  const lessonId = projectorOf(context).lessonId()
  const lesson = lessonId && getLesson(store, lessonId)
  return lesson ? { classId: lesson.classId, scene: sceneOf(store, lesson) } : null
}

export const lessonHandlers: Handlers<typeof lessonRoutes> = {
  'lessons.open': (store, { classId }) => openLesson(store, classId),
  'lessons.absentToday': (store, { classId }) => absentToday(store, classId),
  'lessons.start': announced(startLesson),
  'lessons.change': announced((store, { lessonId, changes }) => changeLesson(store, lessonId, changes)),
  'lessons.command': announced((store, { lessonId, command }) => runCommand(store, lessonId, command)),
  'lessons.state': (store, { lessonId }, context) => ({
    ...stateOf(store, lessonId),
    hasSecondDisplay: projectorOf(context).hasSecondDisplay(),
  }),
  'lessons.aside': (store, { lessonId }) => asideOf(store, lessonId),
  'lessons.summary': (store, { lessonId }) => summaryOf(store, lessonId),
  'lessons.past': (store, { classId }) => pastLessons(store, classId),

  'boards.list': (store, { lessonId }) => boardQuestions(store, lessonId),
  'boards.draft': announced(draftMarks),
  'boards.confirm': announced(confirmMarks),

  'projector.show': (_store, wanted, context) => projectorOf(context).show(wanted),
  'projector.leaveStage': (_store, _input, context) => projectorOf(context).leaveStage(),
  'projector.swap': (_store, _input, context) => projectorOf(context).swapDisplays(),
  // The home screen is how she locks the desk, and the room's wall stays up while she walks about.
  'projector.close'(store, _input, context) {
    const [room, projector] = [roomOf(context.server), projectorOf(context)]
    if (room && runningLessonId(store, room.classId) === (projector.lessonId() ?? '')) projector.leaveStage()
    else projector.show(null)
  },
  'projector.scene': (store, _input, context) => projectedScene(store, context),
  'projector.giveKeys': (store, _input, context) =>
    projectorOf(context).giveKeysTo(projectedScene(store, context)?.scene.name === 'game' ? 'projector' : 'panel'),
  'projector.setGame': announced((store, { gameId }, context) => {
    const lessonId = projectorOf(context).lessonId()
    if (lessonId) stageGame(store, lessonId, gameId)
  }),
}
