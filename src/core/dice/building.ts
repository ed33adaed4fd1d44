import { isSign } from './sum'

/** One tap of a sum that is being built: a die, by its place in the roll, or a sign or bracket. */
export type Piece = number | string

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

/** Whether the sum could still be finished after this piece. `free` holds the places of the dice that may be used. */
export function canAdd(pieces: readonly Piece[], piece: Piece, free: readonly number[]): boolean {
  const unused = free.filter((place) => !pieces.includes(place))
  if (typeof piece === 'number') return wantsOperand(pieces) && unused.includes(piece)
  if (piece === '(') return wantsOperand(pieces) && unused.length > 1 && openBrackets(pieces) < 3
  if (piece === ')') return !wantsOperand(pieces) && openBrackets(pieces) > 0
  return isSign(piece) && !wantsOperand(pieces) && unused.length > 0
}

/** The sum as text, with any open brackets closed, or null while it waits for a die. */
export function builtSum(pieces: readonly Piece[], dice: readonly number[]): string | null {
  if (wantsOperand(pieces)) return null
  return (
    pieces.map((piece) => (typeof piece === 'number' ? dice[piece] : piece)).join('') + ')'.repeat(openBrackets(pieces))
  )
}
