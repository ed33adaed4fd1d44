import type { DatesCheck, Misdated } from '../../../api/dates'
import { runBefore, runsOf, type Run } from '../../../core/clock/runs'
import { sumOf } from '../../../core/lists'
import { localDay } from '../local-day'
import { IN_SAMPLE } from '../school/erasure'
import type { Store } from '../database/store'
import { reviewDates } from '../record/date-review'

/** What the desk has to say about this PC's clock, and about the dates that clocks have given to answers. */
export function checkDates(store: Store): DatesCheck {
  const [review, today] = [reviewDates(store), localDay(store.now())]
  const { question } = review
  if (!question) return { today, question, beforeBreak: null, misdated: described(store, runsOf(review, today)) }
  const [beforeBreak = null] = question.kind === 'later' ? described(store, runBefore(question.link, today)) : []
  return { today, question: { kind: question.kind, lastDay: question.lastDay }, beforeBreak, misdated: [] }
}

/** Leaves out those in which no child answered. The log is read only if there are runs. */
function described(store: Store, runs: Run[]): Misdated[] {
  if (runs.length === 0) return []
  const inRuns = `WHERE spell_id IN (SELECT value FROM json_each(:spellIds)) AND student_id NOT IN (${IN_SAMPLE})`
  const parts = store.all<{ spellId: string; studentId: string; rowCount: number }>(
    `SELECT spell_id AS spellId, student_id AS studentId, count(*) AS rowCount FROM (
       SELECT spell_id, student_id FROM kept_answers ${inRuns} UNION ALL SELECT spell_id, student_id FROM kept_claims ${inRuns}
     ) GROUP BY spell_id, student_id`,
    { spellIds: JSON.stringify(runs.flatMap(({ spellIds }) => spellIds)) },
  )
  const bySpell = Map.groupBy(parts, ({ spellId }) => spellId)
  return runs
    .map((run) => {
      const own = run.spellIds.flatMap((id) => bySpell.get(id) ?? [])
      const studentIds = [...new Set(own.map(({ studentId }) => studentId))]
      return { ...run, answerCount: sumOf(own, ({ rowCount }) => rowCount), studentIds, source: sourceOf(store, run) }
    })
    .filter(({ answerCount }) => answerCount > 0)
}

function sourceOf(store: Store, { spellIds }: Run): Misdated['source'] {
  const pcId = store.get<{ id: string | null }>('SELECT pc_id AS id FROM spells WHERE id = ?', spellIds[0] ?? '')?.id
  if (!pcId) return 'unknown'
  return pcId === store.pcId() ? 'thisPc' : 'otherPc'
}
