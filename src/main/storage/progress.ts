import type { HistoryEntry, StudentProgress } from '../../api/records'
import type { FactKey } from '../../core/facts/fact'
import { withStandings } from '../../core/learning/counting'
import { progressOf } from '../../core/learning/progress'
import { itemAt } from '../../core/lists'
import { needOf } from '../../core/pairs/deck'
import { answersTo } from './answers'
import { numberSenseOfStudent } from './claims'
import { getClass } from './classes'
import { knowledgeOf } from './knowledge'
import type { Store } from './store'
import { factsOfStudent, studentsOf } from './students'
import { summariesOf } from './summaries'

/** For one student of the class, or for all of them if `studentId` is null. */
export function classProgress(store: Store, classId: string, studentId: string | null = null): StudentProgress[] {
  const { deck } = getClass(store, classId)
  return studentsOf(store, classId)
    .filter(({ id }) => studentId === null || id === studentId)
    .map((student) => ({
      student,
      progress: progressOf(factsOfStudent(student, deck), summariesOf(store, student.id), {
        ...student,
        numberSense: numberSenseOfStudent(store, student.id),
      }),
    }))
}

/** Oldest first. */
export function factHistory(store: Store, studentId: string, fact: FactKey): HistoryEntry[] {
  return withStandings(answersTo(store, studentId, fact))
}

export function needsOf(store: Store, studentIds: string[], facts: FactKey[]): Partial<Record<FactKey, number>> {
  const players = studentIds.map((studentId) => knowledgeOf(store, studentId, facts))
  return Object.fromEntries(facts.map((fact, index) => [fact, needOf(players.map((known) => itemAt(known, index)))]))
}
