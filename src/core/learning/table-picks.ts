import { factOf, type FactKey } from '../facts/fact'
import { isInTable } from './filter'
import { PLANNED_TABLES } from './weeks'

/** The 2s, 5s and 10s hold three facts of the 7s, which do not make a table. */
const LEAST_FACTS = 4

export function tablesOffered(offered: readonly FactKey[]): number[] {
  const facts = [...new Set(offered)]
  return PLANNED_TABLES.filter((table) => facts.filter((fact) => isInTable(fact, table)).length >= LEAST_FACTS)
}

/** Whether every offered fact of the table is picked. */
export function isTablePicked(picked: readonly FactKey[], offered: readonly FactKey[], table: number): boolean {
  return offered.every((fact) => !isInTable(fact, table) || picked.includes(fact))
}

/** Picks a table's offered facts, or drops them if all are picked. 7 × 8 stays while the 8s are still picked. */
export function withTableToggled(picked: readonly FactKey[], offered: readonly FactKey[], table: number): FactKey[] {
  const tables = tablesOffered(offered)
  const ofTable = offered.filter((fact) => isInTable(fact, table))
  if (!isTablePicked(picked, offered, table)) return [...new Set([...picked, ...ofTable])]

  function isInPickedTable(fact: FactKey) {
    const { a, b } = factOf(fact)
    return [a, b].some((other) => other !== table && tables.includes(other) && isTablePicked(picked, offered, other))
  }
  const own = ofTable.filter((fact) => !isInPickedTable(fact))
  const dropped = own.length > 0 ? own : ofTable
  return picked.filter((fact) => !dropped.includes(fact))
}
