import { factOf, productOf } from '../../facts/fact'
import { itemAt } from '../../lists'
import type { ComputerLevel, Seat } from '../players'
import { pick, seededRandom, shuffled, type Random } from '../../random'
import { isMultiplication, isPair, nameOf, valueOf, type Card, type Pair } from './card'
import { actorOf, type Heard, type Move, type PairsGame } from './game'
import type { Ask } from './table'
import { playerView, type PlayerView } from './view'

/** How many of the latest plays each level learns from, and how often it puts down a wrong pair. */
const HABITS: Record<ComputerLevel, { memory: number; wrongPairChance: number }> = {
  gentle: { memory: 1, wrongPairChance: 0.15 },
  steady: { memory: 5, wrongPairChance: 0 },
  sharp: { memory: Infinity, wrongPairChance: 0 },
}

/** The move of the computer player whose turn it is, or null if the game is waiting for a child. */
export function computerMove(game: PairsGame): Move | null {
  const seat = actorOf(game)
  const player = seat === null ? null : game.players[seat]
  if (seat === null || player?.kind !== 'computer') return null
  return chooseMove(playerView(game, seat), player.level, seededRandom(game.seed, game.moveNumber))
}

/** What a computer does in the turn of a child who is away. It never lays a wrong pair under their name. */
export function mindedMove(game: PairsGame, seat: Seat): Move {
  const move = chooseMove(playerView(game, seat), 'steady', seededRandom(game.seed, game.moveNumber))
  return move.type === 'lay' || move.type === 'ask' ? { ...move, isMinded: true } : move
}

function chooseMove(view: PlayerView, level: ComputerLevel, random: Random): Move {
  const { memory, wrongPairChance } = HABITS[level]
  const layings = possibleLayings(view.hand)
  const pair = layings.find((cards) => isPair(...cards))
  if (pair) return { type: 'lay', cards: pair }
  if (view.isOpening) return { type: 'ready' }

  const justMoved = view.heard.at(-1)?.by === view.seat
  if (!justMoved && layings.length > 0 && random() < wrongPairChance) {
    return { type: 'lay', cards: nearMiss(layings, random) }
  }

  const recalled = view.heard.slice(-memory)
  const asks = shuffled(possibleAsks(view), random).map((ask) => ({
    ask,
    promise: evidenceFor(ask, recalled) - timesTried(ask, view),
  }))
  return itemAt(
    asks.sort((one, other) => other.promise - one.promise),
    0,
  ).ask
}

function possibleLayings(hand: readonly Card[]): Pair[] {
  const results = hand.filter((card) => !isMultiplication(card))
  return hand.filter(isMultiplication).flatMap((card) => results.map((result): Pair => [card, result]))
}

/** A wrong pair is worth catching only if it looks nearly right. */
function nearMiss(layings: readonly Pair[], random: Random): Pair {
  const gap = ([one, other]: Pair) => Math.abs(valueOf(one) - valueOf(other))
  return pick(layings.toSorted((one, other) => gap(one) - gap(other)).slice(0, 2), random)
}

function possibleAsks({ seat: self, hand, handSizes, facts, heard }: PlayerView): Ask[] {
  const others = [...handSizes.keys()].filter((seat) => seat !== self && itemAt(handSizes, seat) > 0)
  const notInGame = heard.flatMap(({ ask }) => (ask?.result === 'not-in-game' ? [nameOf(ask.for)] : []))
  const partnersOf = (card: Card): Card[] =>
    isMultiplication(card)
      ? [String(valueOf(card))]
      : facts.filter((fact) => productOf(factOf(fact)) === valueOf(card) && !notInGame.includes(fact))
  return hand.flatMap((card) =>
    partnersOf(card).flatMap((partner) => others.map((seat): Ask => ({ type: 'ask', seat, with: card, for: partner }))),
  )
}

/** Above 0 if the recalled plays suggest that the player holds the card, and below 0 if they suggest not. */
function evidenceFor({ seat, for: wanted }: Ask, recalled: readonly Heard[]): number {
  let evidence = 0
  for (const heard of recalled) {
    const { by, ask, shown } = heard
    const scored = shown !== null && isPair(...shown)
    if (scored && involves(heard, seat) && valueOf(shown[0]) === valueOf(wanted)) evidence = 0
    else if (!scored && shown && nameOf(shown[0]) === nameOf(wanted) && by === seat) evidence = 3
    else if (!scored && shown && nameOf(shown[1]) === nameOf(wanted) && (ask?.seat ?? by) === seat) evidence = 3
    // Whoever asks for 42 holds a multiplication worth 42, unless they were wrong.
    else if (ask && by === seat && isPair(ask.for, wanted)) evidence = 2
    else if (ask?.seat === seat && nameOf(ask.for) === nameOf(wanted) && ask.result !== 'own-pair') evidence = -1
  }
  return evidence
}

function involves({ by, ask }: Heard, seat: Seat): boolean {
  return by === seat || (ask?.result === 'handed-over' && ask.seat === seat)
}

/** Every level remembers its own failed asks, so none repeats one while it has something else to try. */
function timesTried({ seat, for: wanted }: Ask, view: PlayerView): number {
  return view.heard.filter(
    ({ by, ask, shown }) => by === view.seat && !shown && ask?.seat === seat && nameOf(ask.for) === nameOf(wanted),
  ).length
}
