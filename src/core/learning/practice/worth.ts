import { sumOf } from '../../lists'
import { ripenessOf, type FactKnowledge } from './knowledge'
import { likenessOf } from './likeness'
import { missesAmong, questionsSince, type Purpose, type Turn } from './sitting'

export interface Candidate {
  knowledge: FactKnowledge
  purpose: Purpose
}

/** The sitting aims at four in five right for a child who knows 60% of the set, and at more for one who knows more. */
const AIM = { shareRight: 0.8, atShareKnown: 0.6, rise: 0.25 }

/** A sitting starts as if this many questions had been answered right, so that it can open with real work. */
const OPENING_CREDIT = 8

/** Caution when the sitting is just on its aim, and how much each miss beyond that adds. */
const CAUTION = { onAim: 0.6, perMiss: 0.6 }

/** Added to a question's worth, or taken from it. A fact that the child surely lacks is worth 1. */
const BONUS = { notYetSecure: 0.25, new: 0.1, eachIntervalRested: 0.05, mostForResting: 0.2 }
const PENALTY = { askedAlready: 0.15, askedJustNow: 0.3, likeness: 0.05 }

/** What a likely miss counts against a question: from 0 while the sitting goes well, to 1 when it goes badly. */
export function cautionAfter(turns: readonly Turn[], set: readonly FactKnowledge[]): number {
  const shareKnown = sumOf(set, ({ lastingChance }) => lastingChance) / set.length
  const aim = AIM.shareRight + AIM.rise * (shareKnown - AIM.atShareKnown)
  const missesOver = missesAmong(turns).length - (1 - aim) * (turns.length + OPENING_CREDIT)
  return Math.min(1, Math.max(0, CAUTION.onAim + CAUTION.perMiss * missesOver))
}

/** The facts that were met in this sitting and not known. */
export function newlyMissedAmong(turns: readonly Turn[]): Turn[] {
  return missesAmong(turns).filter(({ purpose }) => purpose === 'new' || purpose === 'placement')
}

/** What the child stands to learn from a question, less the risk of a miss. */
export function worthOf(candidate: Candidate, turns: readonly Turn[], caution: number, today: string): number {
  const { lastingChance, chance } = candidate.knowledge
  return 1 - lastingChance - caution * (1 - chance) + timelinessOf(candidate, turns, today)
}

function timelinessOf({ knowledge, purpose }: Candidate, turns: readonly Turn[], today: string): number {
  if (purpose === 'new') {
    const likeness = sumOf(newlyMissedAmong(turns), ({ fact }) => likenessOf(fact, knowledge.fact))
    return BONUS.new - PENALTY.likeness * likeness
  }
  if (purpose === 'due') {
    if (knowledge.state !== 'secure') return BONUS.notYetSecure
    return Math.min(BONUS.mostForResting, BONUS.eachIntervalRested * ripenessOf(knowledge, today))
  }
  const since = questionsSince(turns, knowledge.fact)
  return since === Infinity ? 0 : -PENALTY.askedAlready - PENALTY.askedJustNow / since
}
