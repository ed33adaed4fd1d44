import type { ReportFigures } from '../../../api/printing'
import { Problem } from '../../../api/problem'
import type { SchoolClass } from '../../../api/records'
import type { Operation } from '../../../core/facts/fact'
import { knownTablesOf } from '../../../core/learning/achievements'
import { notPractising } from '../../../core/learning/class-figures'
import { isInDays } from '../../../core/learning/filter'
import { atEndOf, beforeStartOf, during, growthOf, type ReportPeriod } from '../../../core/learning/growth'
import type { StudentProgress } from '../../../core/learning/progress'
import { groupFiguresOf, type ChildStanding, type SchoolFigures } from '../../../core/learning/school-figures'
import type { Steps } from '../database/steps'
import type { Store } from '../database/store'
import { checksOf, classChecks } from '../figures/checks'
import { classProgress } from '../figures/progress'
import { trailsOf } from '../figures/summaries'
import { localDay } from '../local-day'
import { listRosters } from '../school/roster'

export function* reportFigures(
  store: Store,
  classId: string,
  studentId: string,
  period: ReportPeriod,
  operation?: Operation,
): Steps<ReportFigures> {
  const [row] = yield* classProgress(store, classId, studentId, { ...atEndOf(period), operation })
  if (!row) throw new Problem('noSuchStudent')
  const trails = trailsOf(store, studentId, operation).filter(([fact]) => row.progress.set.includes(fact))
  return {
    ...row,
    growth: growthOf(
      trails.map(([, trail]) => trail),
      period,
    ),
    checks: checksOf(store, studentId).filter(
      ({ day, asked, questionCount }) => asked >= questionCount && isInDays(day, during(period)),
    ),
  }
}

export function* schoolFigures(store: Store, classId: string | null, period: ReportPeriod): Steps<SchoolFigures> {
  const today = localDay(store.now())
  const lastDay = period.to !== null && period.to < today ? period.to : today
  const chosen = classesFor(store, classId)
  const everyone = new Map<string, ChildStanding>()
  const classes = []
  for (const schoolClass of chosen) {
    const standings = yield* standingsIn(store, schoolClass, period, lastDay)
    for (const [studentId, standing] of standings) everyone.set(studentId, standing)
    classes.push({ classId: schoolClass.id, name: schoolClass.name, ...groupFiguresOf([...standings.values()]) })
  }
  const isSample = chosen.some((one) => one.isSample)
  return { classes, whole: groupFiguresOf([...everyone.values()]), lastDay, isSample }
}

/** Made-up children are never counted with real ones. */
function classesFor(store: Store, classId: string | null): SchoolClass[] {
  const all = listRosters(store).filter(({ students }) => students.length > 0)
  if (classId !== null) return all.filter(({ id }) => id === classId)
  const inUse = all.filter(({ isArchived }) => !isArchived)
  const real = inUse.filter(({ isSample }) => !isSample)
  return real.length > 0 ? real : inUse
}

function* standingsIn(
  store: Store,
  { id: classId, deck }: SchoolClass,
  period: ReportPeriod,
  lastDay: string,
): Steps<Map<string, ChildStanding>> {
  const start = beforeStartOf(period)
  const rows = yield* classProgress(store, classId, null, atEndOf(period))
  const before = start ? yield* classProgress(store, classId, null, start) : []
  const { children } = yield* classChecks(store, classId, period)
  const quiet = notPractising(rows, lastDay)
  const tablesOf = (row?: StudentProgress) => (row ? knownTablesOf(row.progress, row.student.ownSet ?? deck) : [])
  return new Map(
    rows.map((row) => {
      // The list may have changed between the steps.
      const isSame = ({ student }: Pick<StudentProgress, 'student'>) => student.id === row.student.id
      const standing = {
        tables: tablesOf(row),
        tableCountBefore: tablesOf(before.find(isSame)).length,
        checkScores: children.find(isSame)?.checks.flatMap(({ aside, right }) => (aside ? [] : right)) ?? [],
        isPractising: !quiet.includes(row),
      }
      return [row.student.id, standing]
    }),
  )
}
