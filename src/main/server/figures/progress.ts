import type { StudentTrend } from '../../../api/desk'
import type { FactKey } from '../../../core/facts/fact'
import { summariseJudged, type FactSummary } from '../../../core/learning/fact-summary'
import { isInDays, isInTable, NO_FILTER, passes, type AnswerFilter } from '../../../core/learning/filter'
import { planOf, type Plan } from '../../../core/learning/plan'
import { progressOf, spanOf, type StudentProgress } from '../../../core/learning/progress'
import { trailOf, type TrailAnswer } from '../../../core/learning/trail'
import { periodsOf, trendOf } from '../../../core/learning/trend'
import { itemAt } from '../../../core/lists'
import { needOf } from '../../../core/games/pairs/deck'
import type { Student } from '../../../core/roster/student'
import { numberSenseOfStudent } from '../log/claims'
import { adultsOf } from '../planning/groups'
import { tablesOfWeek } from '../planning/weeks'
import { getClass } from '../school/classes'
import { historiesOf } from './history'
import { knowledgeOf } from './knowledge'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
import { factsOfStudent, studentsOf } from '../school/students'
import { lastDayIn, spreadOf, summariesOf, trailsOf } from './summaries'

/** For one student of the class, or for all of them if `studentId` is null. */
export function* classProgress(
  store: Store,
  classId: string,
  studentId: string | null = null,
  filter = NO_FILTER,
): Steps<StudentProgress[]> {
  const { deck } = getClass(store, classId)
  const { operation = 'multiply' } = filter
  const hasDice = operation === 'multiply' && filter.table === null && (filter.activity ?? 'dice') === 'dice'
  return yield* stepThrough(chosenOf(store, classId, studentId), (student) => {
    const set = factsOfStudent(student, deck, operation).filter((fact) => isInTable(fact, filter.table))
    const numberSense = hasDice ? numberSenseOfStudent(store, student.id, filter) : null
    const lastOtherDay = lastDayIn(store, student.id, operation === 'divide' ? 'multiply' : 'divide')
    return {
      student,
      ...(lastOtherDay && { lastOtherDay }),
      progress: progressOf(set, filteredSummaries(store, student.id, filter), { ...student, numberSense }),
    }
  })
}

/** From the first counted answer of any of them to the last. `onlySet` leaves out facts of a child's earlier sets. */
export function* classTrends(
  store: Store,
  classId: string,
  studentId: string | null = null,
  filter = NO_FILTER,
  onlySet = false,
): Steps<StudentTrend[]> {
  const { deck } = getClass(store, classId)
  const days = new Set<string>()
  const children = yield* stepThrough(chosenOf(store, classId, studentId), (student) => {
    const set = factsOfStudent(student, deck, filter.operation)
    const trails = filteredTrails(store, student.id, filter)
      .filter(([fact]) => !onlySet || set.includes(fact))
      .map(([, trail]) => trail)
    for (const trail of trails) for (const { day } of trail) days.add(day)
    return { studentId: student.id, trails }
  })
  const span = spanOf([...days])
  const periods = span ? periodsOf(span.first, span.last) : []
  return yield* stepThrough(children, ({ studentId, trails }) => ({ studentId, points: trendOf(periods, trails) }))
}

export function* classPlan(store: Store, classId: string, isNextWeek = false): Steps<Plan> {
  return planOf(yield* classProgress(store, classId), getClass(store, classId).deck, {
    adults: adultsOf(store, classId),
    weekTables: tablesOfWeek(store, classId, isNextWeek),
  })
}

export function needsOf(store: Store, studentIds: string[], facts: FactKey[]): Partial<Record<FactKey, number>> {
  const players = studentIds.map((studentId) => knowledgeOf(store, studentId, facts))
  return Object.fromEntries(facts.map((fact, index) => [fact, needOf(players.map((known) => itemAt(known, index)))]))
}

export function chosenOf(store: Store, classId: string, studentId: string | null): Student[] {
  return studentsOf(store, classId).filter(({ id }) => studentId === null || id === studentId)
}

/** The log is read only where the filter leaves out some of the answers that the stored summaries hold. */
function filteredSummaries(store: Store, studentId: string, filter: AnswerFilter): FactSummary[] {
  const stored = summariesOf(store, studentId, filter.operation).filter(({ fact }) => isInTable(fact, filter.table))
  const passesWhole = ({ firstDay, lastDay, activities }: FactSummary) =>
    activities.every((activity) => [firstDay, lastDay].every((day) => passes({ day, activity }, filter)))
  if (stored.every(passesWhole)) return stored
  const histories = historiesOf(store, studentId, filter, spreadOf(store, studentId))
  return [...histories].map(([fact, answers]) => summariseJudged(fact, answers))
}

/** A stored trail tells each answer's day, but not its activity. */
function filteredTrails(store: Store, studentId: string, filter: AnswerFilter): [FactKey, TrailAnswer[]][] {
  const { activity, table } = filter
  if (activity !== null) return [...historiesOf(store, studentId, filter)].map(([fact, all]) => [fact, trailOf(all)])
  return trailsOf(store, studentId, filter.operation)
    .filter(([fact]) => isInTable(fact, table))
    .map(([fact, trail]) => [fact, trail.filter(({ day }) => isInDays(day, filter))])
}
