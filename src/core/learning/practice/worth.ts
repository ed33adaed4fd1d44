import { sumOf } from '../../lists'
import { daysRestedOf, isBeingLearnt, type FactKnowledge } from './knowledge'
import { likenessOf } from './likeness'
import { missesAmong, questionsSince, type Purpose, type Turn } from './sitting'

export interface Candidate {
  knowledge: FactKnowledge
  purpose: Purpose
}

/** What bears on every candidate alike. */
export interface Situation {
  turns: readonly Turn[]
  today: string
  /** What a likely miss counts against a question: from 0 while the sitting goes well, to 1 when it goes badly. */
  caution: number
  factsBeingLearnt: number
}

/** A sitting aims at four in five right. */
const QUESTIONS_TO_A_MISS = 5
const CAUTION_PER_MISS = 0.2

// These are added to a question's worth, or taken from it. A fact that the child surely lacks is worth 1.
const NEW = { bonus: 0.5, perFactBeingLearnt: 0.12, perLikeness: 0.05 }
const DUE = { notYetSecure: 0.35, secure: 0.2 }
const RESTED = { onceMissed: 0.2, neverMissed: 0.05 }
const SLOW = 0.3
const TIMED_OUT = 0.4
const ASKED_JUST_NOW = 0.3

/** So that one look out of the window does not put a fact before all others. */
const MOST_SLOWNESS = 0.5

/** 0 or less while the sitting keeps to its aim. */
export function missesBeyondAim(turns: readonly Turn[]): number {
  return missesAmong(turns).length - turns.length / QUESTIONS_TO_A_MISS
}

export function situationOf(turns: readonly Turn[], set: readonly FactKnowledge[], today: string): Situation {
  const caution = Math.min(1, Math.max(0, CAUTION_PER_MISS * missesBeyondAim(turns)))
  return { turns, today, caution, factsBeingLearnt: set.filter(isBeingLearnt).length }
}

/** The facts that were met in this sitting and not known. */
export function newlyMissedAmong(turns: readonly Turn[]): Turn[] {
  return missesAmong(turns).filter(({ purpose }) => purpose === 'new' || purpose === 'placement')
}

/** What the child stands to learn from a question, less the risk of a miss. */
export function worthOf(candidate: Candidate, situation: Situation): number {
  const { lastingChance, chance } = candidate.knowledge
  return 1 - lastingChance - situation.caution * (1 - chance) + timelinessOf(candidate, situation)
}

function timelinessOf({ knowledge, purpose }: Candidate, { turns, today, factsBeingLearnt }: Situation): number {
  if (purpose === 'new') {
    // Facts that are begun faster than they are settled get forgotten, and each costs its comebacks again.
    const likeness = sumOf(newlyMissedAmong(turns), ({ fact }) => likenessOf(fact, knowledge.fact))
    return NEW.bonus - NEW.perFactBeingLearnt * factsBeingLearnt - NEW.perLikeness * likeness
  }
  const since = questionsSince(turns, knowledge.fact)
  if (since !== Infinity) return -ASKED_JUST_NOW / since

  const due = purpose === 'due' ? DUE[knowledge.state === 'secure' ? 'secure' : 'notYetSecure'] : 0
  // A few lucky answers can hide a weak fact from the predictor. Its rest and its slowness bring it back.
  const rested = RESTED[knowledge.wasEverMissed ? 'onceMissed' : 'neverMissed']
  const slowness = Math.min(MOST_SLOWNESS, Math.max(-MOST_SLOWNESS, knowledge.slowness))
  const timedOut = knowledge.pace === 'timed-out' ? TIMED_OUT : 0
  return due + timedOut + rested * Math.log1p(daysRestedOf(knowledge, today)) + SLOW * slowness
}
