import type { lessonRoutes } from '../../../api/routes/lesson'
import { boardQuestions, confirmMarks, draftMarks } from './boards'
import { changeLesson, runCommand, sceneOf, stageGame, stateOf } from './stage'
import { asideOf, pastLessons, summaryOf } from './summary'
import { absentToday, getLesson, openLesson, startLesson } from './lessons'
import type { Store } from '../database/store'
import { desktopOf } from '../access'
import type { Context, Handlers } from '../handler'
import { roomOf } from '../room/hosting'

const projectorOf = (context: Context) => desktopOf(context).projector

/** Both windows hear of a change once it is saved. A refusal is news too: the lesson's day may be over. */
function announced<Input>(change: (store: Store, input: Input, context: Context) => void) {
  return (store: Store, input: Input, context: Context) => {
    try {
      change(store, input, context)
    } finally {
      context.server.tellThisPc('lessonChanged', null)
    }
  }
}

function projectedScene(store: Store, context: Context) {
  const lessonId = projectorOf(context).lessonId()
  const lesson = lessonId && getLesson(store, lessonId)
  return lesson ? { classId: lesson.classId, scene: sceneOf(store, lesson) } : null
}

export const lessonHandlers: Handlers<typeof lessonRoutes> = {
  'lessons.open': (store, { classId }) => openLesson(store, classId),
  'lessons.absentToday': (store, { classId }) => absentToday(store, classId),
  'lessons.start': startLesson,
  'lessons.change': announced((store, { lessonId, changes }, { server }) => {
    changeLesson(store, lessonId, changes)
    const room = roomOf(server)
    if (room?.classId !== getLesson(store, lessonId).classId) return
    if (changes.status === 'ended') room.freeEverySeat()
    else if (changes.absentIds) room.freeNames(changes.absentIds)
  }),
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
  'projector.close': (_store, _input, context) => projectorOf(context).show(null),
  'projector.scene': (store, _input, context) => projectedScene(store, context),
  'projector.giveKeys': (store, _input, context) =>
    projectorOf(context).giveKeysTo(projectedScene(store, context)?.scene.name === 'game' ? 'projector' : 'panel'),
  'projector.setGame': announced((store, { gameId }, context) => {
    const lessonId = projectorOf(context).lessonId()
    if (lessonId) stageGame(store, lessonId, gameId)
  }),
}
