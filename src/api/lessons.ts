import type { FactKey } from '../core/facts/fact'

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
