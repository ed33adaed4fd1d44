import { difficultyOf } from '../../facts/difficulty'
import { productOf } from '../../facts/fact'
import { isRecognition } from '../answer'
import { daysBetween } from '../days'
import { faded, type Term } from './belief'
import { FADING_DAYS, JUST_SEEN_MS, RECOGNITION_WEIGHT, REPEAT_WEIGHT, SCHOOL_PRIORS, SPREADS } from './priors'
import type { Asked, Beliefs, Pieces, PiecesRead } from './state'

/** A term, with the place where its belief is kept. */
export interface PlacedTerm extends Term {
  piece: keyof Pieces
  name: string
}

type Spread = keyof typeof SPREADS

const MIDDLE_DIFFICULTY = 4
const DIFFICULTY_UNIT = 3

/** Everything that bears on a question. The log-odds of knowing its answer are the sum of belief times weight. */
export function termsOf(pieces: PiecesRead, asked: Asked): PlacedTerm[] {
  const { school, child, childFact } = pieces
  const terms: PlacedTerm[] = []

  function addShared(name: keyof typeof SCHOOL_PRIORS, weight: number): void {
    if (weight !== 0) terms.push({ piece: 'school', name, weight, belief: school.beliefs[name] ?? SCHOOL_PRIORS[name] })
  }
  function addOwn(piece: keyof Pieces, spread: Spread, weight: number, name: string = spread): void {
    if (weight === 0) return
    terms.push({ piece, name, weight, belief: pieces[piece].beliefs[name] ?? { mean: 0, variance: SPREADS[spread] } })
  }

  const size = (difficultyOf(asked.fact) - MIDDLE_DIFFICULTY) / DIFFICULTY_UNIT
  const falseness = falsenessOf(asked)
  const closeness = isRecognition(asked.kind) ? RECOGNITION_WEIGHT : 1

  addShared(asked.kind, 1)
  addShared('size', size)
  addShared('falseStatement', falseness)
  addShared('largeFalseStatement', falseness * size)
  addShared(isRecognition(asked.kind) ? 'slowToRecognise' : 'slowToRecall', childFact.pace.value)
  addShared('blanks', child.blanks)
  addShared('assisted', Number(asked.assisted))
  addShared('knowsMultiplication', pieces.multiplication?.beliefs.knowing?.mean ?? 0)
  if (childFact.lastTyped) {
    const { lastTyped, daysPractised, daysRecalled } = childFact
    const daysAway = Math.max(0, daysBetween(lastTyped.day, asked.day))
    const sinceMs = lastTyped.day > asked.day ? Infinity : Math.max(0, asked.timeMs - lastTyped.timeMs)
    addShared('justSeen', Math.exp(-sinceMs / JUST_SEEN_MS))
    addShared('daysPractised', Math.log1p(daysPractised))
    addShared('daysRecalled', Math.log1p(daysRecalled))
    addShared('forgetting', Math.log1p(daysAway / (1 + daysRecalled) ** 2))
  }

  addOwn('schoolFact', 'factEase', 1)
  addOwn('child', 'ability', 1)
  addOwn('child', 'dividing', Number(asked.kind === 'divide'))
  addOwn('child', 'copingWithSize', size)
  addOwn('child', 'doubting', falseness)
  addOwn('child', 'doubtingLarge', falseness * size)
  addOwn('child', 'table', closeness, `table${asked.fact.a}`)
  if (asked.fact.b !== asked.fact.a) addOwn('child', 'table', closeness, `table${asked.fact.b}`)
  addOwn('childFact', 'knowing', closeness * (childFact.lastTyped?.day === asked.day ? REPEAT_WEIGHT : 1))
  return terms
}

/**
 * Children lean toward "true", some far more than others. Only a `judge` has a statement: in the other kinds the child
 * picks the fact, so comparing it with the result on show would give the outcome away.
 */
function falsenessOf({ kind, fact, shown }: Asked): number {
  if (kind !== 'judge' || shown === null) return 0
  return shown === productOf(fact) ? -1 / 3 : 2 / 3
}

/** A child's piece as it stands on a later day, when less is known of them. */
export function asOf<Piece extends { beliefs: Beliefs; lastDay: string | null }>(piece: Piece, day: string): Piece {
  const days = piece.lastDay === null ? 0 : daysBetween(piece.lastDay, day)
  // A day in the future, from a wrong clock, must not hold the fading back until it comes.
  if (days <= 0) return days === 0 ? piece : { ...piece, lastDay: day }
  const kept = Math.exp(-days / FADING_DAYS)
  const beliefs = Object.entries(piece.beliefs).map(([name, belief]) => [name, faded(belief, spreadOf(name), kept)])
  return { ...piece, beliefs: Object.fromEntries(beliefs), lastDay: day }
}

function spreadOf(name: string): number {
  return SPREADS[name.startsWith('table') ? 'table' : (name as Spread)]
}
