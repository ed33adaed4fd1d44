import { z } from 'zod'
import type { GameName } from '../core/games'
import { LARGEST_TABLE, LARGEST_TYPED_NUMBER, type Fact, type FactKey } from '../core/facts/fact'
import type { Answer, Response } from '../core/learning/answer'
import type { BoardMark, Phase, WrongAnswer } from '../core/lesson/show-me'
import type { Slide } from '../core/lesson/slides'
import { TABLE_LOOKS, type TableSlide } from '../core/lesson/table-slides'
import { MOST_AT_ONCE } from '../core/roster/names'
import type { Student } from '../core/roster/student'
import type { TeamClaim } from '../core/games/teams'
import { count, id, tableFacts } from './values'

export const LESSON_STATUSES = ['running', 'paused', 'ended'] as const
export type LessonStatus = (typeof LESSON_STATUSES)[number]

export interface Lesson {
  id: string
  classId: string
  /** The local day. */
  day: string
  startedMs: number
  status: LessonStatus
  /** Today's facts. */
  facts: FactKey[]
  absentIds: string[]
}

export const lessonDetails = z.object({ facts: tableFacts, absentIds: z.array(id).max(MOST_AT_ONCE * 10) })

/** What the teacher leads from the keys, in the order of the plan. */
export const PLANNED_ACTIVITIES = ['teach', 'round', 'showMe'] as const
/** Everyone answers needs the room. */
export const LED_ACTIVITIES = [...PLANNED_ACTIVITIES, 'everyone'] as const
export type LedActivity = (typeof LED_ACTIVITIES)[number]

/** One that does not fit what is on the projector, such as a second mark for one turn, changes nothing. */
export const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('open'), activity: z.enum(LED_ACTIVITIES).nullable() }),
  z.object({ type: z.literal('table'), look: z.enum(TABLE_LOOKS), table: count.min(1).max(LARGEST_TABLE) }),
  z.object({ type: z.enum(['next', 'back', 'skip', 'blank']) }),
  z.object({
    type: z.literal('mark'),
    said: z.union([z.enum(['right', 'wrong', 'dont-know']), count.max(LARGEST_TYPED_NUMBER)]),
  }),
])
export type Command = z.output<typeof command>
export type Spoken = Extract<Command, { type: 'mark' }>['said']

/** All that the children's view is given. It holds no child's result, so none can reach the projector's page. */
export type Scene =
  | { name: 'welcome' | 'paused' | 'ended' | 'blank' | 'taught' | 'nobody' }
  | { name: 'teach'; slide: Slide; number: number; count: number }
  | { name: 'table'; slide: TableSlide; number: number; count: number }
  | { name: 'round'; studentId: string; fact: Fact; isAnswered: boolean }
  | { name: 'showMe'; fact: Fact; phase: Phase; number: number }
  /** `wrongAnswers` is null until the answer is shown. */
  | { name: 'everyone'; fact: Fact; number: number; wrongAnswers: WrongAnswer[] | null }
  | { name: 'game'; activity: GameName; gameId: string }

export interface Projection {
  classId: string
  scene: Scene
}

/** A Show me question whose boards have gone up. */
export interface BoardQuestion {
  id: string
  fact: Fact
  couldCopy: boolean
  isConfirmed: boolean
  marks: Record<string, BoardMark>
}

/** How a lesson stands. It holds no child's result either, so it is safe on a PC whose screen is the projector. */
export interface LessonState {
  lesson: Lesson
  activity: LedActivity | 'game' | null
  scene: Scene
  presentCount: number
  heardCount: number
  /** Show me questions that wait to be marked. */
  unmarkedCount: number
  hasSecondDisplay: boolean
}

/** What only the teacher's own display shows beside the scene. */
export interface Aside {
  lastTurn: { student: Student; response: Response } | null
  question: BoardQuestion | null
  /** To the latest question of Everyone answers. */
  screenAnswers: Answer[]
}

export interface LessonSummary {
  lesson: Lesson
  /** The class as it was then. */
  students: Student[]
  answers: Answer[]
  teamAnswers: Response[]
  teamClaims: TeamClaim[]
  /** Present, and gave no answer. A blank is none. */
  notHeardIds: string[]
  unmarkedSheets: { setId: string; studentId: string }[]
}
