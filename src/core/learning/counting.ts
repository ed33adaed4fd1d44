import { isRecognition, type Answer } from './answer'

/** Whether an answer counts toward the fact's state, or else why not. */
export type Standing = 'counted' | 'not-answered' | 'recognition' | 'outside-set' | 'repeat' | 'assisted'

export type Countable = Pick<Answer, 'kind' | 'outcome' | 'gameId' | 'assisted' | 'inSet'> &
  Partial<Pick<Answer, 'activity' | 'day'>>

type Judged = Pick<Answer, 'assisted'> & { standing: Standing }

/** Takes one child's answers to one fact, oldest first. */
export function withStandings<T extends Countable>(answers: readonly T[]): (T & { standing: Standing })[] {
  const gamesAskedIn = new Set<string>()
  let correctedOn: string | undefined

  function standingOf({ kind, outcome, gameId, inSet }: Countable, assisted: boolean): Standing {
    if (outcome === 'blank') return 'not-answered'
    if (isRecognition(kind)) return 'recognition'
    if (!inSet) return 'outside-set'
    if (gameId !== null) {
      if (gamesAskedIn.has(gameId)) return 'repeat'
      gamesAskedIn.add(gameId)
    }
    return assisted && outcome === 'right' ? 'assisted' : 'counted'
  }

  return answers.map((answer) => {
    // Rows of format 9 lack the mark of help where the boards of Show me were marked afterwards.
    const assisted = answer.assisted || (correctedOn !== undefined && answer.day === correctedOn)
    if (answer.activity === 'showMe' && answer.outcome !== 'right') correctedOn = answer.day
    return { ...answer, assisted, standing: standingOf(answer, assisted) }
  })
}

/** Accuracy is the score of these answers. */
export function isFromMemory({ standing, assisted }: Judged): boolean {
  return standing === 'counted' && !assisted
}

/** These are scored apart, right or wrong. To keep only their misses would turn a lesson's 22 of 26 into 0 of 4. */
export function isAfterHelp({ standing, assisted }: Judged): boolean {
  return standing === 'assisted' || (standing === 'counted' && assisted)
}
