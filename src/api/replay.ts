import { z } from 'zod'
import type { DiceCase } from '../core/games/dice/replay'
import type { PairsCase } from '../core/games/pairs/replay'
import type { Play } from '../core/games/pairs/table'
import { card } from './pairs'
import { count } from './values'

const recordedPlay = z.union(
  [
    z.object({ lay: z.tuple([card, card]) }).transform(({ lay }): Play => ({ type: 'lay', cards: lay })),
    z
      .object({ ask: z.int(), with: card, for: card })
      .transform(({ ask, ...cards }): Play => ({ type: 'ask', seat: ask, ...cards })),
  ],
  'not a move such as {"lay": ["7x6", "42"]} or {"ask": 1, "with": "7x6", "for": "42"}',
)

/** A recorded position of River Pairs. Unknown keys are ignored. */
export const pairsCase = z
  .object({ hands: z.array(z.array(card)).min(2), pile: z.array(card), turn: count, moves: z.array(recordedPlay) })
  .refine(({ hands, turn }) => turn < hands.length, {
    path: ['turn'],
    error: 'no such seat',
  }) satisfies z.ZodType<PairsCase>

/** One recorded round of Target Dice. A sum that is not even text is a wrong claim like any other. */
export const diceCase = z.object({
  players: z.int().min(1).max(100),
  target: z.int(),
  dice: z.array(z.int().min(1)).max(6),
  multiply: z.boolean().default(false),
  claims: z.array(z.object({ player: count, sum: z.union([z.string(), z.int().transform(String)]).catch('') })),
}) satisfies z.ZodType<DiceCase>
