import { randomUUID } from 'node:crypto'
import type { ClaimEntry } from '../../../api/records'
import type { Claim } from '../../../core/games/dice/evidence'
import { numberSenseOf, type ClaimGroup, type NumberSense } from '../../../core/games/dice/number-sense'
import { targetOf } from '../../../core/games/dice/roll'
import { NO_FILTER } from '../../../core/learning/filter'
import { LOG_ORDER } from './answers'
import type { Stamp } from './stamp'
import type { Store } from '../database/store'

interface ClaimRow extends Pick<Claim, 'mode' | 'sum' | 'outcome'> {
  id: string
  time_ms: number
  day: string
  target: number
  free_json: string
  hinted: number
}

export function appendClaim(
  store: Store,
  gameId: string,
  { roll, free, multiply, hinted, ...claim }: Claim,
  stamp: Stamp,
): void {
  store.run(
    `INSERT INTO dice_claims (id, pc_id, sequence, student_id, time_ms, day, game_id, mode, multiply, target,
                                roll_json, free_json, sum, dice_used, outcome, hinted, order_ms, spell_id)
       VALUES (:id, :pcId, :sequence, :studentId, :timeMs, :day, :gameId, :mode, :multiply, :target,
               :roll, :free, :sum, :diceUsed, :outcome, :hinted, :orderMs, :spellId)`,
    {
      ...claim,
      ...stamp,
      id: randomUUID(),
      gameId,
      target: targetOf(roll),
      roll: JSON.stringify(roll),
      free: JSON.stringify(free),
      multiply: Number(multiply),
      hinted: Number(hinted),
    },
  )
}

export function numberSenseOfStudent(store: Store, studentId: string, { from, to } = NO_FILTER): NumberSense | null {
  // The sum and its target are read as one value, so that they come from the same row.
  const groups = store.all<Omit<ClaimGroup, 'hinted' | 'sum' | 'target'> & { hinted: number; example: string }>(
    `SELECT mode, outcome, dice_used AS diceUsed, hinted, count(*) AS times, min(day) AS firstDay, max(day) AS lastDay,
            max(json_array(day, sum, target)) AS example
     FROM kept_claims WHERE student_id = ? AND day >= coalesce(?, day) AND day <= coalesce(?, day)
     GROUP BY mode, outcome, dice_used, hinted`,
    studentId,
    from,
    to,
  )
  return numberSenseOf(
    groups.map(({ example, hinted, ...group }) => {
      const [, sum, target] = JSON.parse(example)
      return { ...group, sum, target, hinted: hinted === 1 }
    }),
  )
}

/** Oldest first. */
export function claimsOf(store: Store, studentId: string): ClaimEntry[] {
  return store
    .all<ClaimRow>(`SELECT * FROM kept_claims WHERE student_id = ? ORDER BY ${LOG_ORDER}`, studentId)
    .map(({ id, time_ms, day, mode, target, free_json, sum, outcome, hinted }) => ({
      id,
      timeMs: time_ms,
      day,
      mode,
      target,
      sum,
      outcome,
      free: JSON.parse(free_json),
      hinted: hinted === 1,
    }))
}
