import { range, toggled } from '../lists'
import { factOf, familyOf, keyFor, LARGEST_TABLE, operationOf, spell, type FactKey, type Operation } from './fact'

/** Every fact that a set can hold, in order. */
export const TABLE_FACTS = range(0, LARGEST_TABLE).flatMap((a) => range(a, LARGEST_TABLE).map((b) => spell({ a, b })))

export const OTHER_FACTOR_LIMITS = [5, 10, 12] as const

/** What the teacher chose, from which the facts follow. */
export interface FactSet {
  tables: number[]
  /** The largest other factor. */
  upTo: (typeof OTHER_FACTOR_LIMITS)[number]
  /** Whether the other factor starts at 0, not 2. */
  withZeroAndOne: boolean
  switchedOn: FactKey[]
  switchedOff: FactKey[]
  /** Whether each fact brings its division. */
  withDivision?: boolean | undefined
}

function tablesOnly(tables: number[], upTo: FactSet['upTo'] = 10): FactSet {
  return { tables, upTo, withZeroAndOne: false, switchedOn: [], switchedOff: [] }
}

export const PRESETS = {
  twoFiveTen: tablesOnly([2, 5, 10]),
  upTo5: tablesOnly(range(2, 5)),
  threeFourEight: tablesOnly([3, 4, 8]),
  sixToNine: tablesOnly(range(6, 9)),
  upTo10: tablesOnly(range(2, 10)),
  upTo12: tablesOnly(range(2, 12), 12),
}
export type PresetName = keyof typeof PRESETS
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[]

export const DEFAULT_FACT_SET = PRESETS.upTo10

function isInChosenTables({ tables, upTo, withZeroAndOne }: FactSet, key: FactKey): boolean {
  const { a, b } = factOf(key)
  const reaches = (other: number) => other <= upTo && (withZeroAndOne || other >= 2)
  return (tables.includes(a) && reaches(b)) || (tables.includes(b) && reaches(a))
}

export function hasFact(set: FactSet, fact: FactKey): boolean {
  if (operationOf(fact) === 'divide') return Boolean(set.withDivision) && fact !== '0d0' && hasFact(set, familyOf(fact))
  return !set.switchedOff.includes(fact) && (set.switchedOn.includes(fact) || isInChosenTables(set, fact))
}

const FACTS: Record<Operation, FactKey[]> = {
  multiply: TABLE_FACTS,
  divide: TABLE_FACTS.map((fact) => keyFor('divide', fact)),
}

/** Its multiplications, unless the divisions are asked for. */
export function factsIn(set: FactSet, operation: Operation = 'multiply'): FactKey[] {
  return FACTS[operation].filter((fact) => hasFact(set, fact))
}

export function factsWithDivisionsIn(set: FactSet): FactKey[] {
  return [...factsIn(set), ...factsIn(set, 'divide')]
}

export function presetOf(set: FactSet): PresetName | null {
  const facts = factsIn(set).join()
  return PRESET_NAMES.find((name) => factsIn(PRESETS[name]).join() === facts) ?? null
}

export function withFactToggled(set: FactSet, fact: FactKey): FactSet {
  return withExactly(set, toggled(factsIn(set), fact))
}

/** Changes the tables or their reach. A single switch lasts only while it still makes a difference. */
export function withTables(set: FactSet, change: Partial<Omit<FactSet, 'switchedOn' | 'switchedOff'>>): FactSet {
  const changed = { ...set, ...change }
  return withExactly({ ...changed, tables: changed.tables.toSorted((a, b) => a - b) }, factsIn(changed))
}

function withExactly(set: FactSet, facts: FactKey[]): FactSet {
  return {
    ...set,
    switchedOn: facts.filter((fact) => !isInChosenTables(set, fact)),
    switchedOff: TABLE_FACTS.filter((fact) => isInChosenTables(set, fact) && !facts.includes(fact)),
  }
}

export function sharedFacts([first = [], ...others]: readonly (readonly FactKey[])[]): FactKey[] {
  return first.filter((fact) => others.every((facts) => facts.includes(fact)))
}
