import type { Claim } from '../core/games/dice/evidence'
import type { FactSet } from '../core/facts/fact-set'
import type { Answer } from '../core/learning/answer'
import type { Standing } from '../core/learning/counting'
import type { LearningSettings } from '../core/learning/settings'
import type { Student } from '../core/roster/student'

export interface SchoolClass {
  id: string
  name: string
  deck: FactSet
  learning: LearningSettings
  isArchived: boolean
  /** Its children and their answers are made up. */
  isSample: boolean
  /** In name order. */
  students: Student[]
  /** Taken off the list, with their answers kept. */
  removedStudents: Student[]
}

export type { StudentProgress } from '../core/learning/progress'
export type { CheckResult } from '../core/check/class-checks'

export interface ClaimEntry extends Pick<Claim, 'mode' | 'free' | 'sum' | 'outcome' | 'hinted'> {
  id: string
  timeMs: number
  day: string
  target: number
}

export interface HistoryEntry extends Answer {
  standing: Standing
  isTimeOut: boolean
}
