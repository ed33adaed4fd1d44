import type { ChildInRoom, OpenRoom, RoomOnWall } from '../../../api/room'
import { compareFacts, type FactKey } from '../../../core/facts/fact'
import { isGameName } from '../../../core/games'
import { isFinished, viewOf } from '../../../core/sittings/sitting'
import { keptFor } from '../caller'
import type { Store } from '../database/store'
import { countOn, type AnswerCount } from '../lessons/answers'
import { answersTo } from '../lessons/everyone'
import { absentToday, openLesson } from '../lessons/lessons'
import { questionOnScreens } from '../lessons/stage'
import { findOpenSitting } from '../play/open-sittings'
import { urlOf, type Hosted } from './hosting'
import { childrenPresent } from './present'
import type { Room, Screen } from './room'

const IDLE_MS = 60_000
const RECENT_MS = 5 * 60_000
const STUCK_MISSES = 3
const MOST_FACTS = 6

interface RecentAnswer {
  studentId: string
  fact: FactKey
  isMiss: number
}

/** The newest first. Only the end of the log is read, since her page asks every second or two. */
const RECENT = `
  SELECT student_id AS studentId, fact, outcome IN ('wrong', 'dont-know') AS isMiss
  FROM (SELECT rowid AS row_id, * FROM answers ORDER BY rowid DESC LIMIT 5000)
  WHERE time_ms > ? AND outcome != 'blank' AND kind IN ('recall', 'reverse', 'divide')
    AND id NOT IN (SELECT row_id FROM struck_rows)
  ORDER BY row_id DESC`

export function statusOf(store: Store, hosted: Hosted): OpenRoom {
  const { room, host } = hosted
  const { classId, code, orders, hasBeenReached, screens } = room
  const recent = Map.groupBy(store.all<RecentAnswer>(RECENT, store.now() - RECENT_MS), ({ studentId }) => studentId)
  // A child may have been removed or erased since sitting down.
  const presentIds = childrenPresent(store, classId).map(({ id }) => id)
  const children = screens.flatMap((screen) =>
    screen.caller.studentIds
      .filter((id) => presentIds.includes(id))
      .map((id) => childAt(store, room, screen, id, recent.get(id) ?? [])),
  )
  return {
    classId,
    lessonId: openLesson(store, classId)?.id ?? null,
    host,
    url: urlOf(hosted),
    code,
    orders,
    hasBeenReached,
    guestCount: screens.filter(({ caller }) => caller.studentIds.length === 0).length,
    children,
    absentIds: absentToday(store, classId),
    missedNow: mostMissed(children.flatMap(({ studentId }) => recent.get(studentId) ?? [])),
  }
}

const countsOf = keptFor<Room, Map<string, AnswerCount>>(() => new Map())

function answerCountOf(store: Store, room: Room, lessonId: string): number {
  const counted = countOn(store, lessonId, countsOf(room).get(lessonId))
  countsOf(room).set(lessonId, counted)
  return counted.count
}

export function wallOf(store: Store, hosted: Hosted): RoomOnWall {
  const { classId, code, orders, screens } = hosted.room
  const presentIds = childrenPresent(store, classId).map(({ id }) => id)
  const seatedIds = screens.flatMap(({ caller }) => caller.studentIds).filter((id) => presentIds.includes(id))
  const lesson = openLesson(store, classId)
  const question = questionOnScreens(store, lesson)
  const answeredIds = question ? answersTo(store, question.id).map(({ studentId }) => studentId) : []
  return {
    classId,
    url: urlOf(hosted),
    code,
    wall: orders.wall,
    childCount: seatedIds.length,
    answerCount: lesson ? answerCountOf(store, hosted.room, lesson.id) : 0,
    answeredCount: answeredIds.length,
    askedCount: new Set([...seatedIds, ...answeredIds]).size,
  }
}

function childAt(store: Store, room: Room, screen: Screen, studentId: string, recent: RecentAnswer[]): ChildInRoom {
  const sitting = findOpenSitting(store, room.sittingIds.get(studentId) ?? '')
  const view = sitting ? viewOf(sitting.state) : null
  const lead = room.leadOf(studentId)
  const score = view?.activity === 'check' && !isGameName(lead) ? view.score : null
  const isIdle = !room.orders.isHeld && !room.orders.isFinishing && performance.now() - screen.lastCallMs > IDLE_MS
  return {
    studentId,
    screenNumber: screen.number,
    state: !screen.link ? 'cut-off' : isIdle ? 'idle' : 'working',
    activity: isGameName(lead) ? lead : view && !isFinished(view) ? view.activity : null,
    isStuck: recent.length >= STUCK_MISSES && recent.slice(0, STUCK_MISSES).every(({ isMiss }) => isMiss),
    score: score ? { right: score.right, outOf: score.all } : null,
  }
}

function mostMissed(answers: RecentAnswer[]): OpenRoom['missedNow'] {
  const misses = answers.filter(({ isMiss }) => isMiss)
  return [...Map.groupBy(misses, ({ fact }) => fact)]
    .map(([fact, rows]) => ({ fact, childCount: new Set(rows.map(({ studentId }) => studentId)).size }))
    .sort((one, other) => other.childCount - one.childCount || compareFacts(one.fact, other.fact))
    .slice(0, MOST_FACTS)
}
