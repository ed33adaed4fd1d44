import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { knownTablesOf } from '../../../core/learning/achievements'
import type { Student } from '../../../core/roster/student'
import { progressOfEach, type Children } from '../figures'

export interface Award {
  student: Student
  schoolClass: SchoolClass
  paper: Paper
}

export interface TableOptions {
  /** Null names all of a child's known tables on one certificate. */
  table: number | null
}

export const PERIOD_DAYS = { all: null, month: 28, week: 7 }

export interface EffortOptions {
  period: keyof typeof PERIOD_DAYS
}

export async function knownTablesOfEach(children: Children) {
  return (await progressOfEach(children)).map(({ student, progress }) => {
    const set = student.ownSet ?? children.schoolClass.deck
    return { student, set, known: knownTablesOf(progress, set) }
  })
}
