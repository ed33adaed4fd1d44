import type { Claim } from '../core/games/dice/evidence'
import type { FactSet } from '../core/facts/fact-set'
import type { Answer } from '../core/learning/answer'
import type { Standing } from '../core/learning/counting'
import type { CheckKind, LearningSettings } from '../core/learning/settings'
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

export interface CheckResult {
  id: string
  timeMs: number
  day: string
  kind: CheckKind | 'national-untimed' | 'imported'
  /** It ran against the clock, and is labelled untimed because the child paused it twice. */
  wasPaused: boolean
  questionCount: number
  /** Fewer than `questionCount` if the check was left before its end. */
  asked: number
  right: number
  notAnswered: number
}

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
