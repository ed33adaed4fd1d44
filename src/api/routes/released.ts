import { z } from 'zod'
import type { FactKey } from '../../core/facts/fact'
import { GAME_NAMES, rulesOf, type GameName } from '../../core/games'
import { MAX_PLAYERS } from '../../core/games/players'
import type { GameState, Rules } from '../../core/games/rules'
import { isMarkEarned } from '../../core/learning/mark'
import type { FactKnowledge } from '../../core/learning/practice/knowledge'
import { CHECK_KINDS } from '../../core/learning/settings'
import { itemAt } from '../../core/lists'
import type { Student } from '../../core/roster/student'
import { arrivals, type Newness } from '../lists'
import { typingTime } from '../sittings'
import { count, evidence, id, tableFacts } from '../values'
import { enrolment, route } from './route'

/** A step whose question and help are the caller's own. They are numbered from 1, so that one sent twice is saved once. */
export const stepToSave = z.object({
  sitting: z.object({
    id,
    classId: id,
    studentId: id,
    activity: z.enum(['animals', 'learn', 'practice', 'check']),
    check: z.object({ kind: z.enum([...CHECK_KINDS, 'national-untimed']), questionCount: count.max(100) }).nullable(),
  }),
  number: count.min(1),
  evidence: evidence.refine(({ responses }) => responses.every(isMarkEarned), 'marked against the arithmetic'),
  isLast: z.boolean(),
})
export type StepToSave = z.output<typeof stepToSave>

export interface Learner {
  facts: FactKey[]
  knowledge: FactKnowledge[]
  /** The local day. */
  today: string
  hasMetAnimals: boolean
  needsWarmUp: boolean
  needsPlacement: boolean
  riverLife: number
}

/** An object for any one game, told apart by its `activity`. */
function ofAnyGame<Shape extends z.ZodRawShape>(shapeOf: (schemas: Rules['schemas']) => Shape) {
  const members = GAME_NAMES.map((name) => z.object({ activity: z.literal(name), ...shapeOf(rulesOf(name).schemas) }))
  return z.discriminatedUnion('activity', [itemAt(members, 0), ...members.slice(1)])
}

const gameToStart = z.object({ classId: id, game: ofAnyGame(({ state }) => ({ state })) })

/** Of the caller's state only the move's number is used. Its `evidence` is not read at all. */
const moveToSave = z.object({ gameId: id, game: ofAnyGame(({ state, move }) => ({ state, move })) })

/** Routes that were released, and so go on answering. The app's own screens no longer call them. */
export const releasedRoutes = {
  'sittings.learner': route('play', enrolment),
  'sittings.saveStep': route('play', stepToSave),
  'sittings.saveTyping': route('play', z.object({ studentId: id, typing: typingTime })),
  'lists.plan': route('teacher', z.object({ classId: id.nullable(), students: arrivals })),
  'games.needs': route('play', z.object({ studentIds: z.array(id).max(MAX_PLAYERS), facts: tableFacts })),
  'games.start': route('play', gameToStart),
  'games.load': route('play', z.object({ gameId: id })),
  'games.saveMove': route('play', moveToSave),
}

export interface ReleasedOutputs {
  'sittings.learner': Learner
  'sittings.saveStep': Learner
  'lists.plan': Newness[]
  'games.needs': Partial<Record<FactKey, number>>
  'games.start': { gameId: string }
  'games.load': { id: string; classId: string; game: { activity: GameName; state: GameState }; students: Student[] }
}
