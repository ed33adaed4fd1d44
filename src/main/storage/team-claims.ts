import { randomUUID } from 'node:crypto'
import type { TeamClaim } from '../../core/teams'
import { openLesson } from './lessons'
import type { Store } from './store'

/** Call this inside the move's transaction. With no lesson open there is no summary to keep them for. */
export function recordTeamClaims(store: Store, classId: string, claims: readonly TeamClaim[]): void {
  for (const claim of claims) {
    const lesson = openLesson(store, classId)
    if (!lesson) return
    store.run('INSERT INTO team_claims VALUES (:id, :lessonId, :now, :seat, :target, :sum, :outcome)', {
      ...{ id: randomUUID(), lessonId: lesson.id, now: store.now() },
      ...claim,
    })
  }
}

/** Oldest first. */
export function teamClaimsInLesson(store: Store, lessonId: string): TeamClaim[] {
  return store.all<TeamClaim>(
    'SELECT seat, target, sum, outcome FROM team_claims WHERE lesson_id = ? ORDER BY time_ms, rowid',
    lessonId,
  )
}
