import { z } from 'zod'
import { count, players, seat } from '../../schema'
import { CALL_SECONDS, DICE_MODES, SETBACKS, TRACK_LENGTHS, type DiceGame, type DiceMove } from './game'
import type { DiceCase } from './replay'

const dice = z.array(z.int().min(1).max(12)).max(5)
const places = z.array(count.max(4)).max(5)
const roll = z.object({ target: dice, scoring: dice })
const sum = z.string().regex(/^[\d+\-x/^()]{1,60}$/)

export const diceOptions = z.object({
  mode: z.enum(DICE_MODES),
  multiply: z.boolean(),
  trackLength: z.literal(TRACK_LENGTHS),
  inTurn: z.boolean(),
  callSeconds: z.literal(CALL_SECONDS),
})

export const diceChoices = diceOptions.pick({ mode: true })

export const diceMove = z.discriminatedUnion('type', [
  z.object({ type: z.literal('real-roll'), roll }),
  z.object({ type: z.literal('call'), seat, waitedMs: z.number().min(0) }),
  z.object({ type: z.literal('claim'), sum, places }),
  z.object({ type: z.enum(['roll', 'lose-call', 'pass', 'hint', 'give-up', 'carry-on', 'move-on', 'end-early']) }),
  z.object({ type: z.literal('race-claim'), seat, sum, places }),
  z.object({ type: z.enum(['race-hint', 'race-give-up', 'try-again', 'ready']), seat }),
]) satisfies z.ZodType<DiceMove>

const stage = z.discriminatedUnion('name', [
  z.object({ name: z.enum(['roll-target', 'roll-dice', 'dead-roll', 'open', 'over']) }),
  z.object({ name: z.literal('building'), caller: seat }),
  z.object({ name: z.literal('setback'), seat, sum, setback: z.enum(SETBACKS) }),
  z.object({ name: z.literal('round-over'), givenUp: z.boolean() }),
])

const racer = z.object({ movedAt: count, hintsAt: z.array(count), wrongSum: sum.nullable(), isDone: z.boolean() })

export const diceGame = z
  .object({
    format: z.literal(1),
    seed: z.int(),
    moveNumber: count,
    players,
    options: diceOptions,
    stage,
    roller: seat,
    roll,
    finds: z.array(z.object({ seat, sum, places })).max(10_000),
    scores: z.array(count),
    waiting: seat.nullable(),
    turn: seat,
    passes: count,
    hintSteps: count,
    tallies: z.array(z.object({ calls: count, finds: count, mostDice: count, rolls: count })),
    isAcrossScreens: z.literal(true).optional(),
    race: z.object({ changedAt: count, racers: z.array(racer) }).optional(),
  })
  .refine(
    (game) => [game.scores, game.tallies].every(({ length }) => length === game.players.length),
    'each player needs one score and one tally',
  )
  .refine(
    ({ isAcrossScreens, race, players }) => (isAcrossScreens ? race?.racers.length === players.length : !race),
    'across screens, and only there, each player is a racer',
  ) satisfies z.ZodType<DiceGame>

/** One recorded round of Target Dice. A sum that is not even text is a wrong claim like any other. */
export const diceCase = z.object({
  players: z.int().min(1).max(100),
  target: z.int(),
  dice: z.array(z.int().min(1)).max(6),
  multiply: z.boolean().default(false),
  claims: z.array(z.object({ player: count, sum: z.union([z.string(), z.int().transform(String)]).catch('') })),
}) satisfies z.ZodType<DiceCase>
