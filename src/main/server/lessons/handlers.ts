import type { lessonRoutes } from '../../../api/routes/lesson'
import { boardQuestions, confirmMarks, draftMarks } from './boards'
import { changeLesson, runCommand, sceneOf, stageGame, stateOf } from './stage'
import { asideOf, pastLessons, summaryOf } from './summary'
import { absentToday, getLesson, openLesson, startLesson } from './lessons'
import type { Store } from '../database/store'
import {
  announceChange,
  giveKeysTo,
  hasSecondDisplay,
  leaveStage,
  project,
  projectedLessonId,
  swapDisplays,
} from '../../desktop/projector'
import type { Handlers } from '../handler'

/** Both windows hear of a change once it is saved. A refusal is news too: the lesson's day may be over. */
function announced<Input>(change: (store: Store, input: Input) => void) {
  return (store: Store, input: Input) => {
    try {
      change(store, input)
    } finally {
      announceChange()
    }
  }
}

function projectedScene(store: Store) {
  const lessonId = projectedLessonId()
  const lesson = lessonId && getLesson(store, lessonId)
  return lesson ? { classId: lesson.classId, scene: sceneOf(store, lesson) } : null
}

export const lessonHandlers: Handlers<typeof lessonRoutes> = {
  'lessons.open': (store, { classId }) => openLesson(store, classId),
  'lessons.absentToday': (store, { classId }) => absentToday(store, classId),
  'lessons.start': startLesson,
  'lessons.change': announced((store, { lessonId, changes }) => changeLesson(store, lessonId, changes)),
  'lessons.command': announced((store, { lessonId, command }) => runCommand(store, lessonId, command)),
  'lessons.state': (store, { lessonId }) => ({ ...stateOf(store, lessonId), hasSecondDisplay: hasSecondDisplay() }),
  'lessons.aside': (store, { lessonId }) => asideOf(store, lessonId),
  'lessons.summary': (store, { lessonId }) => summaryOf(store, lessonId),
  'lessons.past': (store, { classId }) => pastLessons(store, classId),

  'boards.list': (store, { lessonId }) => boardQuestions(store, lessonId),
  'boards.draft': announced(draftMarks),
  'boards.confirm': announced(confirmMarks),

  'projector.show': (_store, wanted, sender) => project(sender, wanted),
  'projector.leaveStage': leaveStage,
  'projector.swap': swapDisplays,
  'projector.close': (_store, _input, sender) => project(sender, null),
  'projector.scene': projectedScene,
  'projector.giveKeys': (store) => giveKeysTo(projectedScene(store)?.scene.name === 'game' ? 'projector' : 'panel'),
  'projector.setGame': announced((store, { gameId }) => {
    const lessonId = projectedLessonId()
    if (lessonId) stageGame(store, lessonId, gameId)
  }),
}
