import { Problem } from '../../../api/problem'
import type { Learner, StepToSave } from '../../../api/sittings'
import { ANSWERS_FOR_A_VISIT, riverLifeOf } from '../../../core/learning/river'
import { localDay } from '../local-day'
import { getClass } from '../school/classes'
import { recordEvidence } from '../record/evidence'
import { knowledgeOf } from '../figures/knowledge'
import type { Store } from '../database/store'
import { factsOfStudent, getStudent } from '../school/students'
import { summariesOf } from '../figures/summaries'
import { setTimeOutsInDoubt } from './checks'

/** Commits one step of a sitting with its answer. Sending the latest step again changes nothing. */
export function saveStep(store: Store, { sitting, number, evidence, isLast, timeOuts }: StepToSave): void {
  const { id, classId, studentId, activity, check } = sitting
  store.transaction(() => {
    getStudent(store, studentId)
    const saved = store.get<{ student_id: string; steps: number }>(
      'SELECT student_id, steps FROM sittings WHERE id = ?',
      id,
    )
    const named = [...evidence.responses, ...evidence.help].map((one) => one.studentId)
    if ([saved?.student_id ?? studentId, ...named].some((other) => other !== studentId)) {
      throw new Problem('badRequest', { detail: 'the step names someone else' })
    }
    if (number === saved?.steps) return
    if (number !== (saved?.steps ?? 0) + 1) throw new Problem('staleMove')

    store.run(
      `INSERT INTO sittings (id, student_id, activity, check_kind, question_count, time_ms, day, steps, answer_count, is_finished)
       VALUES (:id, :studentId, :activity, :checkKind, :questionCount, :now, :day, 1, :answers, :isLast)
       ON CONFLICT DO UPDATE SET steps = steps + 1, answer_count = answer_count + :answers, is_finished = max(is_finished, :isLast),
         check_kind = iif(:checkKind LIKE '%-paused' AND check_kind NOT LIKE '%-untimed', :checkKind, check_kind)`,
      {
        id,
        studentId,
        activity,
        checkKind: check?.kind ?? null,
        questionCount: check?.questionCount ?? null,
        now: store.now(),
        day: localDay(store.now()),
        answers: evidence.responses.length,
        isLast: Number(isLast),
      },
    )
    recordEvidence(store, { classId, activity, gameId: null, sittingId: id }, evidence)
    if (timeOuts) setTimeOutsInDoubt(store, id, timeOuts === 'in-doubt')
  })
}

export function learnerOf(store: Store, classId: string, studentId: string): Learner {
  const student = getStudent(store, studentId)
  const facts = factsOfStudent(student, getClass(store, classId).deck)
  const past = store.get<{ hasMetAnimals: number; isPlaced: number; daysVisited: number }>(
    `SELECT total(activity = 'animals' AND is_finished) AS hasMetAnimals,
            total(activity = 'practice' AND answer_count >= :least) AS isPlaced,
            count(DISTINCT iif(answer_count >= :least OR is_finished, day, NULL)) AS daysVisited
     FROM kept_sittings WHERE student_id = :studentId`,
    { studentId, least: ANSWERS_FOR_A_VISIT },
  )
  const summaries = summariesOf(store, studentId)
  return {
    facts,
    knowledge: knowledgeOf(store, studentId, facts, summaries),
    today: localDay(store.now()),
    hasMetAnimals: Boolean(past?.hasMetAnimals),
    needsWarmUp: student.typing === null,
    needsPlacement: !past?.isPlaced,
    riverLife: riverLifeOf(past?.daysVisited ?? 0, summaries),
  }
}
