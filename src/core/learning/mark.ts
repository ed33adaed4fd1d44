import { keyOf, parseFact, productOf } from '../facts/fact'
import type { Response } from './answer'

/**
 * Whether a mark that came from outside follows from what was given. A miss may come with nothing noted, but a right
 * answer has to show it, unless it was recognition with nothing to type.
 */
export function isMarkEarned(response: Response): boolean {
  const { kind, fact, shown, given, outcome } = response
  if (outcome === 'blank' || outcome === 'dont-know') return given === null
  if (given !== null) return isTrue(response, given) === (outcome === 'right')
  if (kind === 'match' && shown !== null) return (shown === productOf(fact)) === (outcome === 'right')
  return outcome === 'wrong' || (kind === 'dice' && (shown ?? productOf(fact)) === productOf(fact))
}

/** Null if `given` is no answer to that question at all. */
function isTrue({ kind, fact, shown }: Response, given: string): boolean | null {
  const product = productOf(fact)
  if (kind === 'divide') return /^\d+$/.test(given) ? Number(given) === fact.b : null
  if (kind === 'judge')
    return shown !== null && /^(true|false)$/.test(given) ? given === String(shown === product) : null

  if (/^\d+$/.test(given)) {
    if (kind === 'reverse') return (shown ?? product) === product ? Number(given) === fact.b : null
    return kind === 'recall' || (shown ?? Number(given)) === Number(given) ? Number(given) === product : null
  }
  // Two factors that were named for a result are themselves the fact.
  const named = kind === 'recall' ? null : parseFact(given)
  return named && shown !== null && keyOf(named) === keyOf(fact) ? shown === product : null
}
