import { randomUUID } from 'node:crypto'
import type { TeamClaim, TeamEvidence, TeamResponse } from '../../../core/games/teams'
import { openLesson } from './lessons'
import type { Store } from '../database/store'

/** Call this inside the move's transaction. With no lesson open there is no summary to keep it for. */
export function recordTeamEvidence(
  store: Store,
  { classId, gameId }: { classId: string; gameId: string },
  { responses, claims }: TeamEvidence,
): void {
  const lesson = responses.length + claims.length > 0 && openLesson(store, classId)
  if (!lesson) return
  for (const { seat, kind, fact, shown, given, outcome } of responses) {
    store.run(
      'INSERT INTO lesson_team_answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      randomUUID(),
      lesson.id,
      gameId,
      seat,
      store.now(),
      kind,
      fact.a,
      fact.b,
      shown,
      given,
      outcome,
    )
  }
  for (const { seat, target, sum, outcome } of claims) {
    store.run(
      'INSERT INTO team_claims VALUES (?, ?, ?, ?, ?, ?, ?)',
      randomUUID(),
      lesson.id,
      store.now(),
      seat,
      target,
      sum,
      outcome,
    )
  }
}

export function teamAnswersInLesson(store: Store, lessonId: string): TeamResponse[] {
  return store
    .all<Omit<TeamResponse, 'fact'> & TeamResponse['fact']>(
      'SELECT seat, kind, a, b, shown, given, outcome FROM lesson_team_answers WHERE lesson_id = ? ORDER BY time_ms, id',
      lessonId,
    )
    .map(({ a, b, ...response }) => ({ ...response, fact: { a, b } }))
}

/** Oldest first. */
export function teamClaimsInLesson(store: Store, lessonId: string): TeamClaim[] {
  return store.all<TeamClaim>(
    'SELECT seat, target, sum, outcome FROM team_claims WHERE lesson_id = ? ORDER BY time_ms, rowid',
    lessonId,
  )
}
