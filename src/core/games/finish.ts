import { itemAt } from '../lists'

export interface Finisher {
  score: number
  /** A tie is shared. Nobody wins a game that ended before anyone scored. */
  isWinner: boolean
  /** Something true and kind, with its count. None says how many answers were wrong. */
  cheer: string
  cheerCount: number
}

/** Cheers each player for a count of theirs that is above zero, and as far as can be a different one from the others'. */
export function finishersOf<Name extends string>(
  scores: readonly number[],
  tallies: readonly Record<Name, number>[],
  bestCheerFirst: readonly Name[],
): Finisher[] {
  const given: Name[] = []
  const timesGiven = (name: Name) => given.filter((other) => other === name).length
  return scores.map((score, seat) => {
    const tally = itemAt(tallies, seat)
    const [cheer] = bestCheerFirst
      .filter((name) => tally[name] > 0)
      .sort((one, other) => timesGiven(one) - timesGiven(other))
    if (cheer) given.push(cheer)
    const isWinner = score > 0 && score === Math.max(...scores)
    return { score, isWinner, cheer: cheer ?? 'joinedIn', cheerCount: cheer ? tally[cheer] : 0 }
  })
}
