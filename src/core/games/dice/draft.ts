import { digitOf, type KeyPress } from '../../keys'
import { placeOf, refusalOf, type Piece, type Refusal, type Stock } from './building'
import { SIGN_KEYS } from './claim'
import { tokensOf } from './sum'

/** A press that did not go in. */
export interface Refused {
  /** The die's number, or the sign. */
  token: string
  refusal: Refusal
  /** How many pieces the sum had then. */
  at: number
}

/** A sum that is being built, with what the child meant to be in it. */
export interface Draft {
  pieces: Piece[]
  /** The latest press, if it was refused. */
  refused: Refused | null
  /** Refused presses that have not been made good. While there are any, the sum may not be the one that the child meant. */
  leftOut: Refused[]
  /** Where the last plus that was typed as "=" stands. */
  equalsAt: number | null
}

export const EMPTY_DRAFT: Draft = { pieces: [], refused: null, leftOut: [], equalsAt: null }

const isNumber = (token: string) => /\d/.test(token)

/** A tap on a die or a sign. */
export function withPiece(draft: Draft, piece: Piece, stock: Stock): Draft {
  return pressed(draft, piece, typeof piece === 'number' ? String(stock.dice[piece]) : piece, stock)
}

/** A typed number or sign. A child who presses the plus key without Shift gets "=", so that is a plus too. */
export function withToken(draft: Draft, token: string, stock: Stock): Draft {
  if (token !== '=') return pressed(draft, pieceFor(token, draft, stock), token, stock)
  const next = withToken(draft, '+', stock)
  return next.refused ? next : { ...next, equalsAt: draft.pieces.length }
}

/** Whether the child typed "3+2=5", and so may not have meant the 3+2+5 that it builds. */
export function endsInAnswer({ pieces, equalsAt }: Draft, { dice }: Stock, target: number): boolean {
  const last = pieces.at(-1)
  return equalsAt === pieces.length - 2 && typeof last === 'number' && dice[last] === target
}

/** Takes the last piece back, and with it whatever was refused from there on. */
export function undone({ pieces, leftOut, equalsAt }: Draft): Draft {
  const kept = pieces.slice(0, -1)
  return {
    pieces: kept,
    refused: null,
    leftOut: leftOut.filter(({ at }) => at < kept.length),
    equalsAt: equalsAt === kept.length ? null : equalsAt,
  }
}

/** After another screen has taken dice, a free die that shows the same number stands in for each that has gone. */
export function withStandIns(draft: Draft, { dice, free }: Stock): Draft {
  const pieces = [...draft.pieces]
  pieces.forEach((piece, index) => {
    if (typeof piece !== 'number' || free.includes(piece)) return
    pieces[index] = free.find((place) => dice[place] === dice[piece] && !pieces.includes(place)) ?? piece
  })
  return { ...draft, pieces }
}

/** The number or sign that a key stands for. On a French keyboard 6 is also the minus, and is whichever the sum can take. */
export function tokenOfKey(press: KeyPress, draft: Draft, stock: Stock): string | null {
  if (press.key === '=') return '='
  const [token = ''] = press.key.length === 1 ? tokensOf(press.key) : []
  const meanings = [digitOf(press) ?? [], SIGN_KEYS.senior.includes(token) ? token : []].flat()
  const fits = (meaning: string) => refusalOf(draft.pieces, pieceFor(meaning, draft, stock), stock) === null
  return meanings.find(fits) ?? meanings[0] ?? null
}

function pieceFor(token: string, { pieces }: Draft, stock: Stock): Piece {
  return isNumber(token) ? placeOf(Number(token), pieces, stock) : token
}

function pressed(draft: Draft, piece: Piece, token: string, stock: Stock): Draft {
  const { pieces, leftOut } = draft
  const refusal = refusalOf(pieces, piece, stock)
  if (refusal === null)
    return { ...draft, pieces: [...pieces, piece], refused: null, leftOut: stillLeftOut(draft, token) }

  const refused = { token, refusal, at: pieces.length }
  const isSameAgain = draft.refused?.token === token || (!isNumber(token) && token === (pieces.at(-1) ?? '+'))
  return { ...draft, refused, leftOut: isSameAgain ? leftOut : [...leftOut, refused] }
}

/** A refusal is made good by another die or sign in its place, and a die that lacked its sign by going in later. */
function stillLeftOut({ refused, leftOut }: Draft, token: string): Refused[] {
  // These two keys are the target 12, and no change of mind.
  if (refused?.token === '1' && token === '2') return leftOut
  const isReplaced = refused !== null && refused.refusal !== 'needs-sign' && isNumber(refused.token) === isNumber(token)
  const madeGood = isReplaced
    ? leftOut.findLast((one) => one.token === refused.token && one.at === refused.at)
    : leftOut.find((one) => one.refusal === 'needs-sign' && one.token === token)
  return leftOut.filter((one) => one !== madeGood)
}
