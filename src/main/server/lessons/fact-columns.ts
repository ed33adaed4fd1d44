import { divisionOf, multiplicationOf, type Fact } from '../../../core/facts/fact'

/** How a turn or a question to the class keeps its fact. */
export interface FactColumns {
  a: number
  b: number
  is_division: number
}

export function columnsOf({ a, b, isDivision }: Fact): FactColumns {
  return { a, b, is_division: Number(isDivision ?? false) }
}

export function withFact<Row extends FactColumns>({ a, b, is_division, ...row }: Row) {
  return { ...row, fact: (is_division ? divisionOf : multiplicationOf)({ a, b }) }
}
