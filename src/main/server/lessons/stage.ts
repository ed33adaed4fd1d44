import type { Command, LedActivity, Lesson, LessonState, Scene } from '../../../api/lessons'
import type { GameName } from '../../../core/games'
import { slidesOf } from '../../../core/lesson/slides'
import { getClass } from '../school/classes'
import { recordHelp } from '../record/help'
import { heardIn } from './answers'
import { takeBackBoards, unmarkedCountOf } from './boards'
import { everyoneSteps } from './everyone'
import { currentQuestion, nextPhase, openQuestion, previousPhase, showMeScene, skipQuestion } from './questions'
import { callNext, markTurn, roundScene, skipTurn, undoTurn } from './round'
import { editLesson, getLesson, presentIn } from './lessons'
import { showTable, tableScene, type TablePlace } from './whole-table'
import type { Store } from '../database/store'

interface Stage {
  activity: LessonState['activity']
  slide: number
  gameId: string | null
  isBlank: number
  /** A `TablePlace` as JSON, while Teach shows that in place of its facts. */
  table: string | null
}

const EMPTY_STAGE: Stage = { activity: null, slide: 0, gameId: null, isBlank: 0, table: null }

function stageOf(store: Store, lessonId: string): Stage {
  const sql =
    'SELECT activity, slide, game_id AS gameId, is_blank AS isBlank, table_json AS "table" FROM local_stages WHERE lesson_id = ?'
  return store.get<Stage>(sql, lessonId) ?? EMPTY_STAGE
}

function changeStage(store: Store, lessonId: string, changes: Partial<Stage>): void {
  store.run('INSERT OR REPLACE INTO local_stages VALUES (:lessonId, :activity, :slide, :gameId, :isBlank, :table)', {
    lessonId,
    ...stageOf(store, lessonId),
    ...changes,
  })
}

function slidesIn(store: Store, { classId, facts }: Lesson) {
  const { learning, deck } = getClass(store, classId)
  return slidesOf(facts, learning.help, deck.withDivision)
}

/** Seeing a fact taught is help for everyone there. One step past the last slide is the closing one. */
function showSlide(store: Store, lesson: Lesson, indexFrom: (current: number, count: number) => number): void {
  const slides = slidesIn(store, lesson)
  const slide = Math.max(0, Math.min(slides.length, indexFrom(stageOf(store, lesson.id).slide, slides.length)))
  changeStage(store, lesson.id, { slide })
  const fact = slides[slide]?.fact
  recordHelp(store, lesson.classId, presentIn(store, lesson), fact ? [fact] : [])
}

function teachScene(store: Store, lesson: Lesson): Scene {
  const slides = slidesIn(store, lesson)
  const index = stageOf(store, lesson.id).slide
  const slide = slides[index]
  return slide ? { name: 'teach', slide, number: index + 1, count: slides.length } : { name: 'taught' }
}

type Step = (store: Store, lesson: Lesson) => void
type Steps = Record<'open' | 'next' | 'back', Step> & { skip?: Step; scene: typeof teachScene }

const ACTIVITIES: Record<LedActivity, Steps> = {
  teach: {
    open: (store, lesson) => showSlide(store, lesson, (current, count) => (current < count ? current : 0)),
    next: (store, lesson) => showSlide(store, lesson, (current) => current + 1),
    back: (store, lesson) => showSlide(store, lesson, (current) => current - 1),
    scene: teachScene,
  },
  round: { open: callNext, next: callNext, back: undoTurn, skip: skipTurn, scene: roundScene },
  showMe: { open: openQuestion, next: nextPhase, back: previousPhase, skip: skipQuestion, scene: showMeScene },
  everyone: everyoneSteps,
}

const placeIn = (store: Store, { id }: Lesson): TablePlace => JSON.parse(stageOf(store, id).table ?? '{}')

/** After a table's last slide, Teach carries on with its facts. */
function moveInTable(store: Store, lesson: Lesson, by: number): void {
  const before = placeIn(store, lesson)
  const place = { ...before, index: Math.max(0, before.index + by) }
  const isShown = showTable(store, lesson, place)
  changeStage(store, lesson.id, { table: isShown ? JSON.stringify(place) : null })
  if (!isShown) showSlide(store, lesson, (current) => current)
}

const TABLE_STEPS: Steps = {
  open: (store, lesson) => moveInTable(store, lesson, 0),
  next: (store, lesson) => moveInTable(store, lesson, 1),
  back: (store, lesson) => moveInTable(store, lesson, -1),
  scene: (store, lesson) => tableScene(store, lesson, placeIn(store, lesson)) ?? { name: 'taught' },
}

function stepsOf({ activity, table }: Stage): Steps | undefined {
  if (activity === 'teach' && table !== null) return TABLE_STEPS
  return activity === null || activity === 'game' ? undefined : ACTIVITIES[activity]
}

/** Carries out one of the teacher's presses. Starting an activity takes a paused lesson up again. */
export function runCommand(store: Store, lessonId: string, command: Command): void {
  store.transaction(() => {
    if (command.type === 'open') {
      const { activity } = command
      changeStage(store, lessonId, { activity, isBlank: 0, table: null })
      return activity && ACTIVITIES[activity].open(store, editLesson(store, lessonId, { status: 'running' }))
    }
    if (command.type === 'table') {
      const place: TablePlace = { look: command.look, table: command.table, index: 0 }
      changeStage(store, lessonId, { activity: 'teach', isBlank: 0, table: JSON.stringify(place) })
      return TABLE_STEPS.open(store, editLesson(store, lessonId, { status: 'running' }))
    }
    const [lesson, stage] = [getLesson(store, lessonId), stageOf(store, lessonId)]
    if (lesson.status !== 'running') return
    // Any press brings a blank screen back, and does no more, since nobody could see what it would do.
    if (command.type === 'blank' || stage.isBlank) changeStage(store, lessonId, { isBlank: 1 - stage.isBlank })
    else if (command.type !== 'mark') stepsOf(stage)?.[command.type]?.(store, lesson)
    else if (stage.activity === 'round') markTurn(store, lesson, command.said)
  })
}

/** Puts a game of teams on the second display, or with null takes it off. */
export function stageGame(store: Store, lessonId: string, gameId: string | null): void {
  store.transaction(() =>
    changeStage(store, lessonId, { activity: gameId === null ? null : 'game', gameId, isBlank: 0 }),
  )
}

/** A change of register or facts reaches what is on the projector at once. */
export function changeLesson(
  store: Store,
  lessonId: string,
  { neverHereIds = [], ...changes }: Parameters<typeof editLesson>[2] & { neverHereIds?: string[] },
): void {
  store.transaction(() => {
    const steps = stepsOf(stageOf(store, lessonId))
    const before = steps?.scene(store, getLesson(store, lessonId))
    const lesson = editLesson(store, lessonId, changes)
    takeBackBoards(store, lesson, neverHereIds)
    if (changes.facts) changeStage(store, lessonId, { slide: 0 })
    if (lesson.status === 'running' && before && !isFinished(before)) steps?.open(store, lesson)
  })
}

/** Opening its activity again would move on from it. */
function isFinished(scene: Scene): boolean {
  if (scene.name === 'round') return scene.isAnswered
  if (scene.name === 'everyone') return scene.wrongAnswers !== null
  return scene.name === 'taught' || (scene.name === 'showMe' && scene.phase === 'answer')
}

export function sceneOf(store: Store, lesson: Lesson): Scene {
  const stage = stageOf(store, lesson.id)
  if (lesson.status !== 'running') return { name: lesson.status }
  if (stage.isBlank) return { name: 'blank' }
  if (stage.activity !== 'game') return stepsOf(stage)?.scene(store, lesson) ?? { name: 'welcome' }
  const game = store.get<{ activity: GameName; gameId: string }>(
    'SELECT activity, id AS gameId FROM games WHERE id = ?',
    stage.gameId,
  )
  return game ? { name: 'game', ...game } : { name: 'welcome' }
}

/** The question of Everyone answers that belongs on the room's screens now. */
export function questionOnScreens(store: Store, lesson: Lesson | null) {
  const isAsking = lesson?.status === 'running' && stageOf(store, lesson.id).activity === 'everyone'
  return isAsking ? currentQuestion(store, lesson.id, 'everyone') : undefined
}

export function stateOf(store: Store, lessonId: string): Omit<LessonState, 'hasSecondDisplay'> {
  const lesson = getLesson(store, lessonId)
  const [present, heard] = [presentIn(store, lesson), heardIn(store, lessonId)]
  return {
    lesson,
    activity: stageOf(store, lessonId).activity,
    scene: sceneOf(store, lesson),
    presentCount: present.length,
    heardCount: present.filter(({ id }) => heard.has(id)).length,
    unmarkedCount: unmarkedCountOf(store, lessonId),
  }
}
