import { z } from 'zod'
import { LARGEST_TYPED_NUMBER } from './facts/fact'
import { TABLE_FACTS } from './facts/fact-set'
import { COMPUTER_LEVELS, MAX_PLAYERS, type Player } from './games/players'

// The values that the games' schemas share with the routes'.

export const id = z.uuid()

export const count = z.int().min(0)

export const typedNumber = count.max(LARGEST_TYPED_NUMBER)

export const fact = z.object({ a: typedNumber, b: typedNumber })

export const tableFacts = z
  .array(z.literal(TABLE_FACTS, 'not a fact of the tables, with its smaller factor first'))
  .max(100)

export const seat = count.max(MAX_PLAYERS - 1)

export const players = z
  .array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('student'), studentId: id }),
      z.object({ kind: z.enum(['guest', 'team']) }),
      z.object({ kind: z.literal('computer'), level: z.enum(COMPUTER_LEVELS) }),
    ]),
  )
  .min(1)
  .max(MAX_PLAYERS) satisfies z.ZodType<Player[]>
