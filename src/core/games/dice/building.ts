import { isSign } from './sum'

/** One tap of a sum that is being built: a die, by its place in the roll, or a sign or bracket. */
export type Piece = number | string

/** What a sum may be built from. `free` holds the places of the dice that may be used. */
export interface Stock {
  dice: readonly number[]
  free: readonly number[]
  signs: readonly string[]
}

/** Why a piece cannot go in. */
export type Refusal =
  | 'no-such-die'
  | 'die-taken'
  | 'die-used'
  | 'needs-sign'
  | 'no-such-sign'
  | 'starts-with-die'
  | 'needs-die'
  | 'no-dice-left'
  | 'no-room-for-bracket'
  | 'no-open-bracket'

function wantsOperand(pieces: readonly Piece[]): boolean {
  const last = pieces.at(-1)
  return last === undefined || (typeof last === 'string' && last !== ')')
}

function openBrackets(pieces: readonly Piece[]): number {
  return pieces.filter((piece) => piece === '(').length - pieces.filter((piece) => piece === ')').length
}

export function placesIn(pieces: readonly Piece[]): number[] {
  return pieces.filter((piece) => typeof piece === 'number')
}

/** Null if the sum could still be finished after this piece. */
export function refusalOf(pieces: readonly Piece[], piece: Piece, { dice, free, signs }: Stock): Refusal | null {
  if (typeof piece === 'number') {
    if (dice[piece] === undefined) return 'no-such-die'
    if (!free.includes(piece)) return 'die-taken'
    if (pieces.includes(piece)) return 'die-used'
    return wantsOperand(pieces) ? null : 'needs-sign'
  }
  const unused = free.length - placesIn(pieces).length
  if (!signs.includes(piece)) return 'no-such-sign'
  if (piece === '(') {
    if (!wantsOperand(pieces)) return 'needs-sign'
    return unused > 1 && openBrackets(pieces) < 3 ? null : 'no-room-for-bracket'
  }
  if (wantsOperand(pieces)) return pieces.length === 0 ? 'starts-with-die' : 'needs-die'
  if (isSign(piece)) return unused > 0 ? null : 'no-dice-left'
  return openBrackets(pieces) > 0 ? null : 'no-open-bracket'
}

/** The place of the die that a typed number stands for: one that can still be used, if there is one, and -1 if none shows it. */
export function placeOf(number: number, pieces: readonly Piece[], { dice, free }: Stock): number {
  const showing = free.filter((place) => dice[place] === number)
  return showing.find((place) => !pieces.includes(place)) ?? showing[0] ?? dice.indexOf(number)
}

/** The sum as text, with any open brackets closed, or null while it waits for a die. */
export function builtSum(pieces: readonly Piece[], dice: readonly number[]): string | null {
  if (wantsOperand(pieces)) return null
  return (
    pieces.map((piece) => (typeof piece === 'number' ? dice[piece] : piece)).join('') + ')'.repeat(openBrackets(pieces))
  )
}
