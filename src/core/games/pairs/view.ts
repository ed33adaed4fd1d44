import { isInTables, type FactKey } from '../../facts/fact'
import type { Seat } from '../players'
import type { Card, Pair } from './card'
import { actorOf, awaitedIn, type Heard, type Hint, type PairsGame, type Review, type Stage } from './game'
import { isHintOffered } from './hints'
import { handOf, play, type Happening } from './table'

/** What everyone at the table can see. Each field is copied in by name, so that nothing new is shown by accident. */
export interface TableView {
  stage: Exclude<Stage['name'], 'all-check'>
  isAcrossScreens: boolean
  isOpening: boolean
  actor: Seat | null
  awaited: Seat[]
  facts: FactKey[]
  handSizes: number[]
  pileSize: number
  pairs: Pair[][]
  heard: Heard[]
  /** The ask that is waiting for a reply. The card that it was asked with stays hidden. */
  asked: { by: Seat; seat: Seat; for: Card } | null
  /** The play that is waiting for its checker. */
  underCheck: Happening | null
}

/** What one player can see as well. */
export interface PlayerView extends TableView {
  seat: Seat
  hand: Card[]
  hint: Hint | null
  isHintOffered: boolean
  review: Review | null
}

/** What a screen is sent. */
export type PairsView = (TableView | PlayerView) & {
  moveNumber: number
  computersWaitForPress: boolean
  /** The hands that a computer is minding. */
  away: readonly Seat[]
}

export function tableView(game: PairsGame): TableView {
  const { table, stage } = game
  const view: TableView = {
    stage: stage.name === 'all-check' ? 'check' : stage.name,
    isAcrossScreens: game.isAcrossScreens ?? false,
    isOpening: game.openingsLeft > 0,
    actor: actorOf(game),
    awaited: awaitedIn(game),
    facts: game.facts,
    handSizes: table.hands.map((hand) => hand.length),
    pileSize: table.pile.length,
    pairs: table.pairs,
    heard: game.heard,
    asked:
      stage.name === 'asked' && table.turn !== null
        ? { by: table.turn, seat: stage.play.seat, for: stage.play.for }
        : null,
    underCheck: null,
  }
  if (stage.name !== 'check' && stage.name !== 'all-check') return view

  // The two cards lie on the table, and nothing may yet tell the checker whether they score.
  const { happening } = play(table, stage.play)
  // Only a right ask can be met from the asker's own hand, so until it is checked that looks like any lay.
  const underCheck = { ...happening, ask: happening.ask?.result === 'own-pair' ? null : happening.ask, dealtIn: [] }
  const source = sourceOfPartner(underCheck)
  return {
    ...view,
    underCheck,
    handSizes: view.handSizes.map((size, seat) => size - Number(seat === underCheck.by) - Number(seat === source)),
    pileSize: view.pileSize - Number(source === 'pile'),
  }
}

/** Where the second of two shown cards came from; the first is always the player's own. */
export function sourceOfPartner({ by, ask }: Happening): Seat | 'pile' {
  if (ask?.result === 'good-draw') return 'pile'
  return ask?.result === 'handed-over' ? ask.seat : by
}

/** Cards that lie on the table to be checked are out of the hand. */
function handInView({ table }: PairsGame, seat: Seat, { underCheck }: TableView): Card[] {
  const hand = [...handOf(table, seat)]
  const holders = underCheck ? [underCheck.by, sourceOfPartner(underCheck)] : []
  for (const [index, card] of underCheck?.shown?.entries() ?? [])
    if (holders[index] === seat) hand.splice(hand.indexOf(card), 1)
  return hand
}

export function playerView(game: PairsGame, seat: Seat): PlayerView {
  const { stage } = game
  const view = tableView(game)
  const isActing = awaitedIn(game).includes(seat)
  const hasTurn = isActing && stage.name === 'turn'
  const review = isActing && stage.name === 'review' && stage.queue.find((one) => one.seat === seat)
  return {
    ...view,
    seat,
    hand: handInView(game, seat, view),
    hint: hasTurn ? game.hint : null,
    isHintOffered: hasTurn && isHintOffered(game, seat),
    // A saved game may hold a correction of any two numbers.
    review: review ? { ...review, corrections: review.corrections.filter(isInTables) } : null,
  }
}
