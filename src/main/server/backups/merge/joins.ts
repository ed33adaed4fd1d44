import { survivorsOf } from '../../../../core/backups/survivors'
import type { Report } from '../../progress'
import { countAgain } from '../../figures/count-again'
import { tablesOf } from '../../database/schema'
import { strikeDoubles } from '../../record/doubles'
import { removeErased } from '../../school/erasure'
import { removeSampleClass } from '../../school/sample-class'
import type { Store } from '../../database/store'
import { numberClasses, unnumberClasses } from './class-names'
import { fold, foldMoves } from './fold'
import { unfold } from './fold-journal'
import { foldsIn } from './matches'

/** Each record's owner. */
export function ownersIn(store: Store): Map<string, string> {
  const rows = store.all<{ record_id: string; owner_id: string }>('SELECT * FROM record_owners')
  return new Map(rows.map(({ record_id, owner_id }) => [record_id, owner_id]))
}

/**
 * Joins, rival moves and the numbers of classes are only shown: what PCs exchange is each record as it stands alone.
 * This brings the store to that form. Call it inside a transaction, and then the function that it gives, which shows
 * them again as they now stand, and gives the children who have gained or lost a record.
 */
export function takeApart(store: Store): () => string[] {
  const ownersBefore = ownersIn(store)
  const shownNames = unnumberClasses(store)
  unfold(store)
  store.run('UPDATE record_owners SET owner_id = record_id WHERE owner_id != record_id')

  return () => {
    removeErased(store)
    if (store.get('SELECT 1 FROM classes WHERE is_sample AND id NOT IN (SELECT class_id FROM enrolments)')) {
      removeSampleClass(store)
    }
    const tables = tablesOf(store.db)
    const classFolds = foldsIn(store, 'classes')
    for (const one of classFolds) fold(store, tables, 'classes', one)
    for (const one of foldsIn(store, 'students')) fold(store, tables, 'students', one)
    const classSurvivors = survivorsOf(classFolds)
    foldMoves(store, classSurvivors)
    numberClasses(store, shownNames, classSurvivors)

    const owners = ownersIn(store)
    return [...new Set([...ownersBefore.keys(), ...owners.keys()])].flatMap((id) => {
      const [before = id, after = id] = [ownersBefore.get(id), owners.get(id)]
      return before === after ? [] : [before, after]
    })
  }
}

/** Brings every table into line with the erasures and joins that the store knows of. Call it inside a transaction. */
export function applyJoinsAndErasures(store: Store, report: Report = () => undefined): void {
  const putTogether = takeApart(store)
  const regroupedIds = putTogether()
  if (regroupedIds.length > 0) strikeDoubles(store)
  countAgain(store, regroupedIds, report)
}
