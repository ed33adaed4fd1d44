import { isInTables } from '../../facts/fact'
import { typedAnswer } from '../../facts/typing'
import { factOn, isMultiplication, isPair, type Card } from './card'

/**
 * Typing that shows a slip with the keys or the rules, and says nothing about a fact: nothing, half of an answer, the
 * card's own digits, a 1 that ran into the next factor, or a wrong factor beyond the tables.
 */
export type Slip = 'empty' | 'half' | 'copied-result' | 'copied-factors' | 'run-together' | 'too-big'

interface Circumstances {
  /** The × key was used. */
  pressedTimes: boolean
  /** The child has been told that these digits only spell the card. */
  wasToldOfCopy?: boolean
}

/** Null for a request that may be sent, right or wrong. */
export function slipIn(card: Card, text: string, { pressedTimes, wasToldOfCopy }: Circumstances): Slip | null {
  const request = typedAnswer(text, isMultiplication(card) ? 'number' : 'factors')
  const digits = text.replace('x', '')
  if (request !== null && isPair(card, request)) return null
  if (text === '') return 'empty'
  // A child may really believe that 6×4 is 64, and shows it by typing that again.
  const isBelieved = wasToldOfCopy && !pressedTimes
  if (isMultiplication(card)) return digits === card.replace('x', '') && !isBelieved ? 'copied-factors' : null

  if (digits === card) return 'copied-result'
  if (!pressedTimes && digits === `1${card}`) return 'run-together'
  const fact = request === null ? null : factOn(request)
  if (fact === null) return 'half'
  return isInTables(fact) ? null : 'too-big'
}
