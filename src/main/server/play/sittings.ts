import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import type { Learner, StepToSave } from '../../../api/routes/released'
import type { Welcome } from '../../../api/sittings'
import type { SatKind } from '../../../core/check/run'
import type { Evidence } from '../../../core/learning/answer'
import { tablesOf } from '../../../core/learning/card-path'
import { ANSWERS_FOR_A_VISIT, riverLifeOf } from '../../../core/learning/river'
import { hasTable } from '../../../core/learning/weeks'
import type { ProbeForm } from '../../../core/probes/goal'
import { localDay } from '../local-day'
import { tablesOfWeek } from '../planning/weeks'
import { probeToSit } from '../probes/goals'
import { getClass } from '../school/classes'
import { runningLessonId } from '../lessons/answers'
import { recordEvidence } from '../record/evidence'
import { knowledgeOf } from '../figures/knowledge'
import type { Store } from '../database/store'
import { factsOfStudent, getStudent, setOfStudent } from '../school/students'
import { summariesOf } from '../figures/summaries'

/** A sitting as the teacher's record has it. */
export interface RecordedSitting {
  id: string
  classId: string
  studentId: string
  activity: string
  check: { kind: SatKind; questionCount: number } | null
  probe?: ProbeForm | null
}

/** Adds a step to the record, and the sitting too at its first. Call it inside a transaction. */
export function recordStep(store: Store, sitting: RecordedSitting, evidence: Evidence, isLast: boolean): void {
  const { id, classId, studentId, activity, check, probe } = sitting
  store.run(
    `INSERT INTO sittings (id, student_id, activity, check_kind, question_count, probe_json, time_ms, day, steps,
                           answer_count, is_finished)
     VALUES (:id, :studentId, :activity, :checkKind, :questionCount, :probeJson, :now, :day, 1, :answers, :isLast)
     ON CONFLICT DO UPDATE SET steps = steps + 1, answer_count = answer_count + :answers, is_finished = max(is_finished, :isLast),
       check_kind = iif(:checkKind LIKE '%-paused', :checkKind, check_kind)`,
    {
      id,
      studentId,
      activity,
      checkKind: check?.kind ?? null,
      questionCount: check?.questionCount ?? null,
      probeJson: probe ? JSON.stringify(probe) : null,
      now: store.now(),
      day: localDay(store.now()),
      answers: evidence.responses.length,
      isLast: Number(isLast),
    },
  )
  const lessonId = runningLessonId(store, classId)
  recordEvidence(store, { classId, lessonId, activity, gameId: null, sittingId: id }, evidence)
}

export function findRecordedSitting(store: Store, id: string) {
  return store.get<{ studentId: string; steps: number }>(
    'SELECT student_id AS studentId, steps FROM sittings WHERE id = ?',
    id,
  )
}

/** Commits a step that brings its own evidence. Sending the latest step again changes nothing. */
export function saveStep(store: Store, { sitting, number, evidence, isLast }: StepToSave): void {
  store.transaction(() => {
    getStudent(store, sitting.studentId)
    const saved = findRecordedSitting(store, sitting.id)
    const named = [saved ?? sitting, ...evidence.responses, ...evidence.help]
    if (named.some(({ studentId }) => studentId !== sitting.studentId))
      throw new Problem('badRequest', { detail: 'the step names someone else' })
    if (number === saved?.steps) return
    if (number !== (saved?.steps ?? 0) + 1) throw new Problem('staleMove')
    recordStep(store, sitting, evidence, isLast)
  })
}

/** What a child's earlier sittings have come to. */
export function pastOf(store: Store, studentId: string) {
  const past = store.get<{ hasMetAnimals: number; isPlaced: number; daysVisited: number }>(
    `SELECT total(activity = 'animals' AND is_finished) AS hasMetAnimals,
            total(activity = 'practice' AND answer_count >= :least) AS isPlaced,
            count(DISTINCT iif(answer_count >= :least OR is_finished, day, NULL)) AS daysVisited
     FROM kept_sittings WHERE student_id = :studentId`,
    { studentId, least: ANSWERS_FOR_A_VISIT },
  )
  return {
    hasMetAnimals: Boolean(past?.hasMetAnimals),
    needsPlacement: !past?.isPlaced,
    riverLife: riverLifeOf(past?.daysVisited ?? 0, summariesOf(store, studentId, 'both')),
  }
}

export function welcomeOf(store: Store, { classId, studentId }: Input<'sittings.welcome'>): Welcome {
  const student = getStudent(store, studentId)
  const { deck } = getClass(store, classId)
  const { hasMetAnimals, riverLife } = pastOf(store, student.id)
  const set = setOfStudent(student, deck)
  const tables = tablesOf(set.tables, factsOfStudent(student, deck))
  const weekTables = tablesOfWeek(store, classId).filter((table) => hasTable(set, table))
  const probeMinutes = probeToSit(store, student, deck)?.minutes ?? null
  return { tables, weekTables, probeMinutes, withDivision: set.withDivision ?? false, hasMetAnimals, riverLife }
}

export function learnerOf(store: Store, classId: string, studentId: string): Learner {
  const student = getStudent(store, studentId)
  const facts = factsOfStudent(student, getClass(store, classId).deck)
  return {
    facts,
    knowledge: knowledgeOf(store, studentId, facts),
    today: localDay(store.now()),
    needsWarmUp: student.typing === null,
    ...pastOf(store, studentId),
  }
}
