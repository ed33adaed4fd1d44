import type { FactKey } from '../facts/fact'
import { sharedFacts } from '../facts/fact-set'
import { sumOf } from '../lists'
import type { Waiting } from './queue'

/** A child's set, with how much they need each fact of it, from 0 to 1. */
export type Needs = ReadonlyMap<FactKey, number>

export interface Grouping {
  size: number
  /** How many facts the whole group must have in common. */
  leastShared: number
  /** Those who were called already and have come. */
  keep: readonly string[]
  needsOf: (studentId: string) => Needs
}

/** From 0 for the same needs, to 1 for sets with no fact in common. */
function unlikeness(one: Needs, other: Needs): number {
  const facts = [...new Set([...one.keys(), ...other.keys()])]
  const gap = (fact: FactKey) => {
    const [first, second] = [one.get(fact), other.get(fact)]
    return first === undefined || second === undefined ? 1 : Math.abs(first - second)
  }
  return sumOf(facts, gap) / Math.max(1, facts.length)
}

/**
 * The child who has waited longest, with those whose needs are most like theirs. Waiting comes before likeness: nobody
 * joins from a later round while an earlier one has someone who can play.
 */
export function nextGroup(queue: readonly Waiting[], { size, leastShared, keep, needsOf }: Grouping): string[] {
  const kept = queue.filter(({ studentId }) => keep.includes(studentId))
  const group = (kept.length > 0 ? kept : queue.slice(0, 1)).map(({ studentId }) => studentId)
  const canJoin = ({ studentId, lastCall }: Waiting) =>
    !group.includes(studentId) &&
    lastCall?.outcome !== 'not-here' &&
    sharedFacts([...group, studentId].map((id) => [...needsOf(id).keys()])).length >= leastShared

  while (group.length < size) {
    const able = queue.filter(canJoin)
    const [closest] = able
      .filter(({ round }) => round === able[0]?.round)
      .map(({ studentId }) => ({ studentId, gap: sumOf(group, (id) => unlikeness(needsOf(id), needsOf(studentId))) }))
      .sort((one, other) => one.gap - other.gap)
    if (!closest) break
    group.push(closest.studentId)
  }
  return group
}
