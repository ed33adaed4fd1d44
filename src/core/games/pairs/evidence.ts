import { isInTables, productOf, spell, type Fact } from '../../facts/fact'
import type { Response } from '../../learning/answer'
import type { Seat } from '../players'
import { claimOf, isMultiplication, valueOf, type Pair } from './card'
import { cardsTried, type Hint, type Judgement } from './game'
import { partnerInPlay } from './hints'
import type { Play, Table } from './table'

/** A `reverse` or a `match` is about the multiplication that the child named or picked. */
export function responseToPlay(play: Play): Response | null {
  const claim = claimOf(cardsTried(play))
  if (!claim) return null
  const { fact, result } = claim
  const outcome = productOf(fact) === result ? 'right' : 'wrong'
  if (play.type === 'lay') return { kind: 'match', fact, shown: result, given: String(result), outcome }
  return isMultiplication(play.with)
    ? { kind: 'recall', fact, shown: null, given: String(result), outcome }
    : { kind: 'reverse', fact, shown: result, given: spell(fact), outcome }
}

export function responseToCheck(shown: Pair, says: Judgement): Response | null {
  const claim = claimOf(shown)
  if (!claim) return null
  const question = { kind: 'judge', fact: claim.fact, shown: claim.result } as const
  if (says === 'dont-know') return { ...question, given: null, outcome: 'dont-know' }
  const isRight = (says === 'right') === (productOf(claim.fact) === claim.result)
  return { ...question, given: String(says === 'right'), outcome: isRight ? 'right' : 'wrong' }
}

export function factOfHint({ card, partner }: Hint): Fact {
  const claim = claimOf([card, partner])
  if (!claim) throw new RangeError(`${partner} is no partner for ${card}`)
  return claim.fact
}

/** On a result card, "I don't know" is a miss of the fact in play that the hint leads to. */
export function responseToNotKnowing(hint: Hint): Response {
  const miss = { fact: factOfHint(hint), given: null, outcome: 'dont-know' } as const
  return isMultiplication(hint.card)
    ? { ...miss, kind: 'recall', shown: null }
    : { ...miss, kind: 'reverse', shown: valueOf(hint.card) }
}

/** Asking for 6×8 with a 42 needs two answers: what does make 42, and what 6×8 is. Only the tables are taught. */
export function correctionsFor(table: Table, seat: Seat, play: Play): Fact[] {
  const response = responseToPlay(play)
  if (response?.outcome !== 'wrong') return []
  if (play.type === 'lay' || response.kind === 'recall') return [response.fact]
  return [factOfHint(partnerInPlay(table, seat, play.with)), response.fact].filter(isInTables)
}
