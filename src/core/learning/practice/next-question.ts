import { eitherWayRound, factOf, familyOf, operationOf, productOf, type FactKey } from '../../facts/fact'
import { itemAt } from '../../lists'
import { seededRandom, shuffled, type Random } from '../../random'
import { comebacksAfter, isResting } from './comebacks'
import { readyAmong, ripenessOf, type FactKnowledge } from './knowledge'
import { likenessOf } from './likeness'
import { placementFact } from './placement'
import { questionsSince, type Question, type Sitting, type Turn } from './sitting'
import { missesBeyondAim, newlyMissedAmong, situationOf, worthOf, type Candidate } from './worth'

/** A new fact that is right at once takes none of these places, so a strong child meets more. */
const NEW_FACTS_TO_LEARN = { usually: 4, whileOnAim: 5 }

/** Facts this alike are not learnt in one sitting, while there are others. */
const TOO_ALIKE = 2

/** For so many questions after a division or a multiplication, the other would only be an echo of it. */
const ECHO_TURNS = 4

const REVERSE_SHARE = 0.15
const LEAST_CHANCE_FOR_REVERSE = 0.85

/** The week's tables get this share of the questions, unless the child is so many misses beyond the aim. */
const WEEK = { share: 1 / 2, mostMissesBeyondAim: 2 }

/**
 * `set` is the child's whole set, as it stands after their latest answer, and has at least one fact. `ofWeek` are
 * those of it that are in the week's tables.
 */
export function nextQuestion(
  sitting: Sitting,
  set: FactKnowledge[],
  today: string,
  ofWeek: readonly FactKey[] = [],
): Question {
  const placing = placementFact(
    sitting,
    set.map(({ fact }) => fact).filter((fact) => operationOf(fact) === 'multiply'),
  )
  if (placing) return { kind: 'recall', fact: factOf(placing), purpose: 'placement' }
  const random = seededRandom(sitting.seed, sitting.turns.length)
  return questionOn(choose(sitting.turns, readyAmong(set), today, ofWeek, random), random)
}

function choose(
  turns: readonly Turn[],
  set: FactKnowledge[],
  today: string,
  ofWeek: readonly FactKey[],
  random: Random,
): Candidate {
  const allowed = set.length > 1 ? set.filter(({ fact }) => fact !== turns.at(-1)?.fact) : set
  const comebacks = comebacksAfter(turns)
  for (const { fact, wait } of comebacks) {
    const knowledge = allowed.find((one) => one.fact === fact)
    if (knowledge && wait <= 0) return { knowledge, purpose: 'comeback' }
  }

  const free = allowed.filter(({ fact }) => !comebacks.some((one) => one.fact === fact) && !isResting(turns, fact))
  // In a small set every family would always have come lately, and no division would ever get its turn.
  const familyCount = new Set(set.map(({ fact }) => familyOf(fact))).size
  const lately = turns.slice(Math.max(0, turns.length - Math.min(ECHO_TURNS, Math.floor(familyCount / 2))))
  const unheard = free.filter((knowledge) => !isEcho(lately, knowledge))
  const situation = situationOf(turns, set, today)
  const candidatesIn = (some: FactKnowledge[]) => [...newCandidates(turns, some), ...metCandidates(turns, some, today)]
  const favoured = isWeeksTurn(turns, ofWeek)
    ? candidatesIn(unheard.filter(({ fact }) => ofWeek.includes(familyOf(fact))))
    : []
  // Shuffled, so that equal worths do not always fall the same way.
  const [best] = shuffled(favoured.length > 0 ? favoured : candidatesIn(unheard), random)
    .map((candidate) => ({ candidate, worth: worthOf(candidate, situation) }))
    .sort((one, other) => other.worth - one.worth)
  return best?.candidate ?? lastResort(turns, allowed)
}

function isEcho(lately: readonly Turn[], { fact }: FactKnowledge): boolean {
  return lately.some((turn) => turn.fact !== fact && familyOf(turn.fact) === familyOf(fact))
}

function isWeeksTurn(turns: readonly Turn[], ofWeek: readonly FactKey[]): boolean {
  const chosen = turns.filter(({ purpose }) => purpose !== 'placement')
  const isBehind = chosen.filter(({ fact }) => ofWeek.includes(familyOf(fact))).length <= chosen.length * WEEK.share
  return isBehind && missesBeyondAim(turns) < WEEK.mostMissesBeyondAim
}

function isNew(turns: readonly Turn[], { fact, lastPractisedDay }: FactKnowledge): boolean {
  return lastPractisedDay === null && questionsSince(turns, fact) === Infinity
}

function newCandidates(turns: readonly Turn[], free: FactKnowledge[]): Candidate[] {
  const newlyMissed = newlyMissedAmong(turns)
  if (newlyMissed.length >= NEW_FACTS_TO_LEARN[missesBeyondAim(turns) > 0 ? 'usually' : 'whileOnAim']) return []
  const unmet = free.filter((knowledge) => isNew(turns, knowledge))
  const unlike = unmet.filter(({ fact }) => newlyMissed.every((turn) => likenessOf(turn.fact, fact) < TOO_ALIKE))
  return (unlike.length > 0 ? unlike : unmet).map((knowledge) => ({ knowledge, purpose: 'new' }))
}

function metCandidates(turns: readonly Turn[], free: FactKnowledge[], today: string): Candidate[] {
  return free
    .filter((knowledge) => !isNew(turns, knowledge))
    .map((knowledge) => {
      const isDue = questionsSince(turns, knowledge.fact) === Infinity && ripenessOf(knowledge, today) >= 1
      return { knowledge, purpose: isDue ? 'due' : 'extra' }
    })
}

/** When every fact in play is waiting or resting, the one asked longest ago comes early. */
function lastResort(turns: readonly Turn[], allowed: FactKnowledge[]): Candidate {
  const [oldest] = allowed
    .filter((knowledge) => !isNew(turns, knowledge))
    .sort((one, other) => questionsSince(turns, other.fact) - questionsSince(turns, one.fact))
  return oldest ? { knowledge: oldest, purpose: 'extra' } : { knowledge: itemAt(allowed, 0), purpose: 'new' }
}

function questionOn({ knowledge, purpose }: Candidate, random: Random): Question {
  const fact = eitherWayRound(knowledge.fact, random)
  if (fact.isDivision) return { kind: 'divide', fact, purpose }
  const isRight = knowledge.rightRun !== null && knowledge.chance >= LEAST_CHANCE_FOR_REVERSE
  // 0 × ? = 0 has every answer, and only a recall can clear a time-out.
  const mayReverse = isRight && knowledge.pace !== 'timed-out' && purpose !== 'comeback' && productOf(fact) > 0
  return { kind: mayReverse && random() < REVERSE_SHARE ? 'reverse' : 'recall', fact, purpose }
}
