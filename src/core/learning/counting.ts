import { isRecognition, type Answer } from './answer'

/** Whether an answer counts toward accuracy and the fact's state, or else why not. */
export type Standing = 'counted' | 'not-answered' | 'recognition' | 'outside-set' | 'repeat' | 'assisted'

export type Countable = Pick<Answer, 'kind' | 'outcome' | 'gameId' | 'assisted' | 'inSet'>

/** Takes one child's answers to one fact, oldest first. */
export function withStandings<T extends Countable>(answers: readonly T[]): (T & { standing: Standing })[] {
  const gamesAskedIn = new Set<string>()

  function standingOf({ kind, outcome, gameId, assisted, inSet }: Countable): Standing {
    if (outcome === 'blank') return 'not-answered'
    if (isRecognition(kind)) return 'recognition'
    if (!inSet) return 'outside-set'
    if (gameId !== null) {
      if (gamesAskedIn.has(gameId)) return 'repeat'
      gamesAskedIn.add(gameId)
    }
    return assisted && outcome === 'right' ? 'assisted' : 'counted'
  }

  return answers.map((answer) => ({ ...answer, standing: standingOf(answer) }))
}
