import { factOf, familyOf, keyFor, keyOf, turnedRound, type FactKey } from '../facts/fact'
import type { FactKnowledge } from '../learning/practice/knowledge'
import { recallOf, type TypedQuestion } from '../learning/typed-response'
import { itemAt, range, sumOf } from '../lists'
import { needOf } from '../games/pairs/deck'
import { shuffled, weightedOrder, type Random } from '../random'

/** Each question has a letter, which is also the key that marks it. */
export const QUESTION_COUNTS = [10, 16, 20, 26] as const
export const DEFAULT_QUESTION_COUNT = 20

const SHARE = { missed: 1 / 2, likely: 1 / 4, missingNumbers: 1 / 4, ofWeek: 1 / 2 }

export interface SheetRecipe {
  count: number
  /** The facts that the teacher asked for, if any. */
  focus: readonly FactKey[]
  withMissingNumbers: boolean
  /** The facts of the week's tables, which count only where she asked for none. */
  ofWeek?: readonly FactKey[]
}

/** What is known of a fact, for each child who will get the sheet and has that fact in their set. */
export type Readers = ReadonlyMap<FactKey, readonly FactKnowledge[]>

/** Takes what is known of each child's own set, and keeps the facts that at least half of them have, if there are any. */
export function readersOf(children: readonly (readonly FactKnowledge[])[]): Readers {
  const all = new Map<FactKey, FactKnowledge[]>()
  for (const known of children.flat()) all.set(known.fact, [...(all.get(known.fact) ?? []), known])
  const common = [...all].filter(([, known]) => known.length * 2 >= children.length)
  return common.length > 0 ? new Map(common) : all
}

/** A fact that needs work weighs more than any that is getting there after a miss. Time-outs follow, then slowness. */
function troubleWith({ state, wasEverMissed, pace }: FactKnowledge): number {
  if (state === 'needs-work') return 2
  if (wasEverMissed && state !== 'secure') return 1
  if (pace === 'timed-out') return 0.75
  return pace === 'slow' ? 0.25 : 0
}

/** Every fact once: the most missed, then some that are likely to go well, then the rest with the needier sooner. */
function inOrderOfChoice(readers: Readers, count: number, random: Random): FactKey[] {
  const facts = shuffled([...readers], random).map(([fact, known]) => ({
    fact,
    trouble: sumOf(known, troubleWith),
    need: needOf(known),
    chance: sumOf(known, ({ chance }) => chance) / known.length,
  }))
  const missed = facts
    .filter(({ trouble }) => trouble > 0)
    .sort((one, other) => other.trouble - one.trouble || other.need - one.need)
    .slice(0, Math.ceil(count * SHARE.missed))
  const others = facts.filter((one) => !missed.includes(one))
  const likely = weightedOrder(others, ({ chance }) => chance ** 8, random).slice(0, Math.floor(count * SHARE.likely))
  const rest = weightedOrder(others, ({ need, trouble }) => need * (1 + trouble), random)
  return [...new Set([...missed, ...likely, ...rest].map(({ fact }) => fact))]
}

/** A division shows the result of its multiplication, so the second of a family waits until every family has come. */
function familiesFirst(facts: readonly FactKey[]): FactKey[] {
  const families = facts.map(familyOf)
  return [...new Set([...facts.filter((fact, index) => families.indexOf(familyOf(fact)) === index), ...facts])]
}

/** Half of a sheet, in order of need. A table that is shorter than that comes round again. */
function weekFactsOn(readers: Readers, { count, ofWeek = [] }: SheetRecipe, random: Random): FactKey[] {
  if (ofWeek.length === 0) return []
  const room = Math.floor(count * SHARE.ofWeek)
  const inWeek = new Map([...readers].filter(([fact]) => ofWeek.includes(familyOf(fact))))
  const facts = familiesFirst(inOrderOfChoice(inWeek, room, random))
  return [...facts, ...facts].slice(0, room)
}

/** The teacher's facts come twice, the second time as a division if the children have it. */
function focusFactsOn(readers: Readers, { focus }: SheetRecipe, random: Random): FactKey[] {
  const asked = shuffled([...new Set(focus)], random)
  return [...asked, ...asked.map((fact) => (readers.has(keyFor('divide', fact)) ? keyFor('divide', fact) : fact))]
}

/** The teacher's facts or the week's come first. Others repeat only when the set is smaller than the sheet. */
function chooseFacts(readers: Readers, recipe: SheetRecipe, random: Random): FactKey[] {
  const { count, focus } = recipe
  const asked = (focus.length > 0 ? focusFactsOn : weekFactsOn)(readers, recipe, random)
  const room = Math.max(0, count - asked.length)
  const others = inOrderOfChoice(new Map([...readers].filter(([fact]) => timesIn(asked, fact) === 0)), room, random)
  const round = [...asked, ...familiesFirst(others)]
  return range(0, count - 1).map((index) => itemAt(round, index % round.length))
}

/** Shuffles the facts so that none follows its own family, wherever that can be done. */
function spreadOut(facts: readonly FactKey[], random: Random): FactKey[] {
  const left = shuffled(facts, random)
  const placed: FactKey[] = []
  while (left.length > 0) {
    const allowed = left.filter((fact) => timesIn(placed.slice(-1), fact) === 0)
    const crowding = allowed.find((fact) => timesIn(left, fact) * 2 > left.length)
    const next = crowding ?? allowed[0] ?? itemAt(left, 0)
    placed.push(...left.splice(left.indexOf(next), 1))
  }
  return placed
}

/** Counts the fact's whole family. */
function timesIn(facts: readonly FactKey[], fact: FactKey): number {
  return facts.filter((other) => familyOf(other) === familyOf(fact)).length
}

/** There must be a fact among the readers' or the recipe's. One that comes again is turned round. */
export function questionsFor(readers: Readers, recipe: SheetRecipe, random: Random): TypedQuestion[] {
  const keys = spreadOut(chooseFacts(readers, recipe, random), random)
  const startsTurned = new Set([...new Set(keys)].filter(() => random() < 0.5))
  const facts = keys.map((key, index) => {
    const isTurned = startsTurned.has(key) !== (keys.slice(0, index).filter((other) => other === key).length % 2 === 1)
    return isTurned ? turnedRound(factOf(key)) : factOf(key)
  })

  // A missing number shows the result, which would give away the same fact elsewhere. Any number fits 0×?=0.
  const hideable = facts.filter((fact) => !fact.isDivision && fact.a > 0 && timesIn(keys, keyOf(fact)) === 1)
  const hiddenCount = recipe.withMissingNumbers ? Math.floor(recipe.count * SHARE.missingNumbers) : 0
  const hidden = shuffled(hideable, random).slice(0, hiddenCount)
  return facts.map((fact) => (hidden.includes(fact) ? { kind: 'reverse', fact } : recallOf(fact)))
}
