import type { StudentTrend } from '../../../api/desk'
import type { FactKey } from '../../../core/facts/fact'
import { summariseJudged, type FactSummary } from '../../../core/learning/fact-summary'
import { isInTable, NO_FILTER, passes, type AnswerFilter } from '../../../core/learning/filter'
import { planOf, type Plan } from '../../../core/learning/plan'
import { progressOf, spanOf, type StudentProgress } from '../../../core/learning/progress'
import { periodsOf, trendOf } from '../../../core/learning/trend'
import { itemAt } from '../../../core/lists'
import { needOf } from '../../../core/games/pairs/deck'
import type { Student } from '../../../core/roster/student'
import { numberSenseOfStudent } from '../log/claims'
import { getClass } from '../school/classes'
import { historiesOf } from './history'
import { knowledgeOf } from './knowledge'
import type { Store } from '../database/store'
import { factsOfStudent, studentsOf } from '../school/students'
import { summariesOf } from './summaries'

/** For one student of the class, or for all of them if `studentId` is null. */
export function classProgress(
  store: Store,
  classId: string,
  studentId: string | null = null,
  filter = NO_FILTER,
): StudentProgress[] {
  const { deck } = getClass(store, classId)
  const hasDice = filter.table === null && (filter.activity ?? 'dice') === 'dice'
  return chosenOf(store, classId, studentId).map((student) => {
    const set = factsOfStudent(student, deck).filter((fact) => isInTable(fact, filter.table))
    const numberSense = hasDice ? numberSenseOfStudent(store, student.id, filter) : null
    return {
      student,
      progress: progressOf(set, filteredSummaries(store, student.id, filter), { ...student, numberSense }),
    }
  })
}

/** From the first counted answer of any of them to the last. `onlySet` leaves out facts of a child's earlier sets. */
export function classTrends(
  store: Store,
  classId: string,
  studentId: string | null = null,
  filter = NO_FILTER,
  onlySet = false,
): StudentTrend[] {
  const { deck } = getClass(store, classId)
  const children = chosenOf(store, classId, studentId).map((student) => {
    const set = factsOfStudent(student, deck)
    const histories = [...historiesOf(store, student.id, filter)].filter(([fact]) => !onlySet || set.includes(fact))
    const byFact = histories.map(([, answers]) =>
      answers
        .filter(({ standing }) => standing === 'counted')
        .map(({ day, outcome, assisted }) => ({ day, assisted, right: outcome === 'right' })),
    )
    return { studentId: student.id, byFact }
  })
  const span = spanOf([...new Set(children.flatMap(({ byFact }) => byFact.flat().map(({ day }) => day)))])
  const periods = span ? periodsOf(span.first, span.last) : []
  return children.map(({ studentId, byFact }) => ({ studentId, points: trendOf(periods, byFact) }))
}

export function classPlan(store: Store, classId: string): Plan {
  return planOf(classProgress(store, classId), getClass(store, classId).deck)
}

export function needsOf(store: Store, studentIds: string[], facts: FactKey[]): Partial<Record<FactKey, number>> {
  const players = studentIds.map((studentId) => knowledgeOf(store, studentId, facts))
  return Object.fromEntries(facts.map((fact, index) => [fact, needOf(players.map((known) => itemAt(known, index)))]))
}

function chosenOf(store: Store, classId: string, studentId: string | null): Student[] {
  return studentsOf(store, classId).filter(({ id }) => studentId === null || id === studentId)
}

/** The log is read only where the filter leaves out some of the answers that the stored summaries hold. */
function filteredSummaries(store: Store, studentId: string, filter: AnswerFilter): FactSummary[] {
  const stored = summariesOf(store, studentId).filter(({ fact }) => isInTable(fact, filter.table))
  const passesWhole = ({ firstDay, lastDay, activities }: FactSummary) =>
    activities.every((activity) => [firstDay, lastDay].every((day) => passes({ day, activity }, filter)))
  return stored.every(passesWhole)
    ? stored
    : [...historiesOf(store, studentId, filter)].map(([fact, answers]) => summariseJudged(fact, answers))
}
