import type { figureRoutes } from '../../../api/routes/figures'
import { inTurns } from '../database/steps'
import { claimsOf } from '../log/claims'
import { activitiesIn, answersBehind, factHistory, hasDivided } from './history'
import { classPlan, classProgress, classTrends } from './progress'
import { editStudent } from '../school/roster'
import { checksOf, classChecks } from './checks'
import type { Handlers } from '../handler'

export const figureHandlers: Handlers<typeof figureRoutes> = {
  'progress.ofClass': (store, { classId, studentId, filter }) =>
    inTurns(store, classProgress(store, classId, studentId, filter)),
  'progress.trend': (store, { classId, studentId, filter, onlySet }) =>
    inTurns(store, classTrends(store, classId, studentId, filter, onlySet)),
  'progress.activities': (store, { classId }) => activitiesIn(store, classId),
  'progress.hasDivided': (store, { classId }) => hasDivided(store, classId),
  'progress.answers': (store, query) => inTurns(store, answersBehind(store, query)),
  'progress.checks': (store, { studentId }) => checksOf(store, studentId),
  'checks.ofClass': (store, { classId, ...period }) => inTurns(store, classChecks(store, classId, period)),
  'progress.claims': (store, { studentId }) => claimsOf(store, studentId),
  'progress.history': (store, { studentId, fact, filter }) => factHistory(store, studentId, fact, filter),
  'progress.plan': (store, { classId, isNextWeek }) => inTurns(store, classPlan(store, classId, isNextWeek)),
  'progress.moveOn': (store, children) =>
    store.transaction(() => children.forEach(({ studentId, ownSet }) => editStudent(store, studentId, { ownSet }))),
}
