import type { GameName } from '../core/games'
import type { Finisher } from '../core/games/finish'
import type { Player, Seat } from '../core/games/players'
import type { Nameplate, Student } from '../core/roster/student'
import type { ProblemData } from './problem'

/** Which game it is and who plays, with nothing of its cards or dice. */
export interface GameDetails {
  id: string
  classId: string
  activity: GameName
  players: Player[]
  /** The students at the table, even if one has since left the class. */
  students: Nameplate[]
  /** Across screens, the ids of the children in each seat. Those who race from one screen are a team. */
  childrenAt?: string[][]
}

/** A game that can be carried on. */
export interface UnfinishedGame extends GameDetails {
  students: Student[]
  playedMs: number
}

/** All that one screen is told of a game. */
export interface GameScreen<View = object> {
  gameId: string
  /** Rises with every screen that is sent, since a reply and an event may overtake each other. */
  revision: number
  /** Of the latest move. */
  number: number
  view: View
  /** The seats that this screen plays. */
  seats: Seat[]
  /** The move that has just been made, if everyone saw it. `wasTimed` says that the referee made it. */
  announced: { type: string; wasTimed: boolean } | null
  /** Null until the game is over. */
  finishers: Finisher[] | null
  /** Why the referee's own move could not be saved. Its timers wait for `games.hurry`. */
  failure: ProblemData | null
}
