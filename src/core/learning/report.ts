import { keyFor, keyOf, type FactKey, type Operation } from '../facts/fact'
import type { FactSet } from '../facts/fact-set'
import { range } from '../lists'
import { effortOf, factsPutRight, reachOf, WHOLE_TABLES } from './achievements'
import { percentRight } from './class-figures'
import { endsOf, type Growth } from './growth'
import { homeFactsOf } from './home-note'
import { readinessOf } from './plan'
import { isKnown, withinSet, type Progress, type StudentProgress } from './progress'

export interface TableShare {
  table: number
  known: number
  /** The known ones, and those that are secure but slow. */
  secure: number
  outOf: number
}

export type ReportNews =
  | { kind: 'tables'; tables: number[] }
  | { kind: 'rise'; from: number; to: number }
  | { kind: 'knowsAll' | 'known' | 'secure' | 'putRight' | 'right' | 'tried'; count: number }

export type NextStep =
  | { kind: 'practise' | 'again' | 'start'; facts: FactKey[] }
  | { kind: 'moveOn'; table: number; facts: FactKey[] }
  | { kind: 'keepFresh'; facts: FactKey[] }

/** In percentage points. Less than this could well be chance. */
const LEAST_RISE = 10
const FACTS_IN_STEP = 3

/** What a child's progress report says. All of it is about their present set, but for the tables that they know. */
export function reportOf(row: StudentProgress, deck: FactSet, growth: Growth, operation: Operation = 'multiply') {
  const set = row.student.ownSet ?? deck
  const own = withinSet(row)
  const tables = tableSharesOf(row.progress, set, operation)
  const known = own.set.filter((fact) => isKnown(own, fact)).length
  return {
    operation,
    /** The child's set has facts of the other operation too, which this report leaves out. */
    isOneOfTwo: set.withDivision ?? false,
    own,
    tables,
    known,
    /** The best first. Empty for a child who has answered nothing. */
    news: newsOf(own, row.progress, { tables, known, growth }),
    nextStep: nextStepOf(own, readinessOf(row, deck)[0]?.table),
  }
}

export type Report = ReturnType<typeof reportOf>

/** The tables of the set, and any other that the child knows. */
function tableSharesOf(progress: Progress, set: FactSet, operation: Operation): TableShare[] {
  const { from, to } = reachOf(set)
  const others = range(from, to)
  const factsOf = (a: number) => others.map((b) => keyFor(operation, keyOf({ a, b })))
  return WHOLE_TABLES.map((table) => ({
    table,
    known: factsOf(table).filter((fact) => isKnown(progress, fact)).length,
    secure: factsOf(table).filter((fact) => progress.summaries[fact]?.state === 'secure').length,
    outOf: others.length,
  })).filter(({ table, known, outOf }) => set.tables.includes(table) || known === outOf)
}

function newsOf(
  own: Progress,
  all: Progress,
  { tables, known, growth }: { tables: TableShare[]; known: number; growth: Growth },
): ReportNews[] {
  const whole = tables.filter((one) => one.known === one.outOf).map(({ table }) => table)
  const ends = endsOf(growth)
  const [from, to] = ends ? [percentRight(ends.first.accuracy), percentRight(ends.last.accuracy)] : [0, 0]
  const some = (kind: Extract<ReportNews, { count: number }>['kind'], count: number) =>
    count > 0 ? [{ kind, count }] : []
  return [
    ...(whole.length > 0 ? [{ kind: 'tables', tables: whole } as const] : []),
    ...(to - from >= LEAST_RISE ? [{ kind: 'rise', from, to } as const] : []),
    ...some(known === own.set.length ? 'knowsAll' : 'known', known),
    ...some('secure', known === 0 ? own.bands.secure : 0),
    ...some('putRight', factsPutRight(own).length),
    ...(own.accuracy.right > 0 ? some('right', own.accuracy.right) : some('tried', effortOf(all).answers)),
  ]
}

function nextStepOf(own: Progress, nextTable: number | undefined): NextStep {
  const toPractise = own.toWorkOn.slice(0, FACTS_IN_STEP)
  if (nextTable !== undefined) return { kind: 'moveOn', table: nextTable, facts: toPractise }
  if (toPractise.length > 0) return { kind: 'practise', facts: toPractise }
  const left = homeFactsOf(own).filter(({ reason }) => reason !== 'fresh')
  const nearly = left.filter(({ reason }) => reason === 'nearly')
  if (nearly.length > 0) return { kind: 'again', facts: nearly.map(({ fact }) => fact) }
  return { kind: left.length > 0 ? 'start' : 'keepFresh', facts: left.map(({ fact }) => fact) }
}
