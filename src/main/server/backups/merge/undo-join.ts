import { Problem } from '../../../../api/problem'
import type { JoinInForce, JoinToUndo } from '../../../../api/backups'
import { fullName, type Name } from '../../../../core/roster/names'
import type { Fold } from '../../../../core/backups/survivors'
import type { Report } from '../../progress'
import { findStudent } from '../../school/students'
import type { Store } from '../../database/store'
import { listsRestorer } from './joined-lists'
import { applyJoinsAndErasures } from './joins'
import { foldsIn, recordVerdict, type RecordKind } from './matches'

/** As the record stands alone. A joined class is only in the journal, and one that an older version joined is gone. */
function ownNameOf(store: Store, kind: RecordKind, id: string): string | undefined {
  const unfolded = store.get<{ json: string }>(
    `SELECT before_json AS json FROM local_folds WHERE table_name = ? AND before_json ->> 'id' = ? ORDER BY number`,
    kind,
    id,
  )
  const row: Name | { name: string } | undefined = unfolded
    ? JSON.parse(unfolded.json)
    : store.get(`SELECT * FROM ${kind} WHERE id = ?`, id)
  return row && ('name' in row ? row.name : fullName(row))
}

function describe(store: Store, kind: RecordKind, { verdict, absorbedId, survivorId }: Fold): JoinInForce[] {
  const [kept, other] = [survivorId, absorbedId].map((id) => ownNameOf(store, kind, id))
  const areTwins = store.get('SELECT 1 FROM twins WHERE one_id = ? AND other_id = ?', ...verdict.ids)
  if (kept === undefined || other === undefined || areTwins) return []
  const answers = store.get<{ n: number }>(
    'SELECT count(*) AS n FROM answers JOIN kept_answers USING (id) WHERE answers.student_id = ?',
    absorbedId,
  )
  const studentId = findStudent(store, survivorId)?.id ?? null
  return [{ kind, ids: [...verdict.ids], kept, other, studentId, answers: answers?.n ?? 0 }]
}

/** Those that can be undone: classes and then children, each the latest first. */
export function joinsInForce(store: Store): JoinInForce[] {
  return (['classes', 'students'] as const).flatMap((kind) =>
    foldsIn(store, kind)
      .toReversed()
      .flatMap((fold) => describe(store, kind, fold)),
  )
}

/** Each record gets back what it had. What was done while they were joined stays with the one that was kept. */
export function undoJoins(store: Store, joins: JoinToUndo[], report: Report): void {
  store.transaction(() => {
    const inForce = joinsInForce(store)
    const found = joins.filter(({ kind, ids }) =>
      inForce.some((join) => join.kind === kind && join.ids.every((id) => ids.includes(id))),
    )
    if (found.length === 0) throw new Problem('noSuchJoin')
    const restorers = found.map(({ ids }) => listsRestorer(store, ids))
    for (const { kind, ids } of found) recordVerdict(store, kind, ids, false)
    applyJoinsAndErasures(store, report)
    for (const restoreLists of restorers) restoreLists()
  })
}
