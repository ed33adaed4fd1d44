import type { GameState } from '../../../../api/games'
import { Problem } from '../../../../api/problem'
import type { FactKey } from '../../../../core/facts/fact'
import { DEFAULT_FACT_SET, factsIn, sharedFacts } from '../../../../core/facts/fact-set'
import { deckLengths, MIN_FACTS, toppedUp } from '../../../../core/games/pairs/deck'
import { newGame, type PairsSetup } from '../../../../core/games/pairs/game'
import { studentIdsOf, type Player } from '../../../../core/games/players'
import { call } from '../../../bridge'
import type { Dealer } from '../../play/activity'
import { useSchool } from '../../../ui/stores/school'

/** The facts that are in every player's set. A table with no student has the class's deck. */
export function factsAtTable(classId: string, players: Player[]): FactKey[] {
  const { students = [], deck = DEFAULT_FACT_SET } = useSchool().classWithId(classId) ?? {}
  const studentIds = studentIdsOf(players)
  const sets = students.filter(({ id }) => studentIds.includes(id)).map(({ ownSet }) => ownSet ?? deck)
  return sharedFacts((sets.length > 0 ? sets : [deck]).map(factsIn))
}

async function needAtTable(players: Player[], facts: FactKey[]) {
  const needs = await call('games.needs', { studentIds: studentIdsOf(players), facts })
  return (fact: FactKey) => needs[fact] ?? 0.5
}

export async function dealPairs(setup: Omit<PairsSetup, 'needOf' | 'options'>): Promise<GameState> {
  const needOf = await needAtTable(setup.players, setup.facts)
  return { activity: 'pairs', state: newGame({ ...setup, needOf, options: useSchool().settings.pairsOptions }) }
}

export const dealToOrder: Dealer = async ({ classId, players, facts: wanted = [] }, seed) => {
  // The teacher may give teams any facts, but a child is dealt none from outside their own set.
  const isForStudents = studentIdsOf(players).length > 0
  const shared = [...new Set([...factsAtTable(classId, players), ...(isForStudents ? [] : wanted)])]
  const facts = wanted.length > 0 ? toppedUp(wanted, shared, await needAtTable(players, shared)) : shared
  const lengths = deckLengths(facts.length, players.length)
  const length = lengths.find(({ name }) => name !== 'full') ?? lengths[0]
  if (!length) throw new Problem('tooFewFacts', { count: facts.length, least: MIN_FACTS })
  return dealPairs({ players, starter: 0, facts, length, seed })
}
