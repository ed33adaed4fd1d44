import { isInTables, keyOf, parseFact, type FactKey } from '../../core/facts/fact'

/** The facts in a part of an address, such as `7x8,6x9`. */
export function factsNamed(text: unknown): FactKey[] {
  const facts = typeof text === 'string' ? text.split(',').flatMap((one) => parseFact(one) ?? []) : []
  return facts.filter(isInTables).map(keyOf)
}
