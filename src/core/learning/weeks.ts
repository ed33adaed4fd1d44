import type { FactKey } from '../facts/fact'
import { factsIn, withTables, type FactSet } from '../facts/fact-set'
import { range } from '../lists'
import { addDays, mondayOf } from './days'
import { isInTable } from './filter'

/** The order in which England's curriculum brings the tables in. */
export const TABLE_ORDER = [2, 5, 10, 3, 4, 8, 6, 7, 9, 11, 12]

export const PLANNED_TABLES = range(2, 12)

export interface Week {
  monday: string
  tables: number[]
}

/** The Monday of a day's week. A weekend belongs to the week ahead, which is the one that a teacher is preparing. */
export function weekOf(day: string): string {
  return mondayOf(addDays(day, 2))
}

export const weeksAfter = (monday: string, count: number) => addDays(monday, count * 7)

/** The 2s and 5s hold 2 × 7 and 5 × 7, but a child with only those does not have the 7s. */
export function hasTable(set: FactSet, table: number): boolean {
  const facts = factsIn(set)
  if (!facts.some((fact) => isInTable(fact, table))) return false
  return set.tables.includes(table) || factsIn(withTable(set, table)).length === facts.length
}

export function withTable(set: FactSet, table: number): FactSet {
  return withTables(set, { tables: [...new Set([...set.tables, table])] })
}

/** The facts of the week's tables in one set. A week chooses within a set, and never adds to it. */
export function weekFactsIn(set: FactSet, tables: readonly number[]): FactKey[] {
  const held = tables.filter((table) => hasTable(set, table))
  return factsIn(set).filter((fact) => held.some((table) => isInTable(fact, table)))
}

/** Each table in turn from that Monday, for so many weeks. */
export function termOf(monday: string, tables: readonly number[], weeksEach: number): Week[] {
  return tables
    .flatMap((table) => range(1, weeksEach).map(() => [table]))
    .map((ofWeek, index) => ({ monday: weeksAfter(monday, index), tables: ofWeek }))
}

/** The changes that leave a week free, as for a holiday, and put it and all later ones back by a week. */
export function withBreakAt(weeks: readonly Week[], monday: string): Week[] {
  const later = weeks.filter((week) => week.monday >= monday)
  const changes = new Map(later.map((week): [string, number[]] => [week.monday, []]))
  for (const week of later) changes.set(weeksAfter(week.monday, 1), week.tables)
  return [...changes].map(([day, tables]) => ({ monday: day, tables }))
}
