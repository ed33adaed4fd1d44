import { range, toggled } from '../lists'
import { compareFacts, keyOf, type FactKey } from './fact'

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

function factsOfTables({ tables, upTo, withZeroAndOne }: FactSet): Set<FactKey> {
  return new Set(tables.flatMap((a) => range(withZeroAndOne ? 0 : 2, upTo).map((b) => keyOf({ a, b }))))
}

export function factsIn(set: FactSet): FactKey[] {
  const facts = new Set([...factsOfTables(set), ...set.switchedOn])
  return [...facts].filter((fact) => !set.switchedOff.includes(fact)).sort(compareFacts)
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
  const ofTables = factsOfTables(set)
  return {
    ...set,
    switchedOn: facts.filter((fact) => !ofTables.has(fact)),
    switchedOff: [...ofTables].filter((fact) => !facts.includes(fact)),
  }
}

export function sharedFacts([first = [], ...others]: readonly (readonly FactKey[])[]): FactKey[] {
  return first.filter((fact) => others.every((facts) => facts.includes(fact)))
}
