import { computed, ref, shallowRef } from 'vue'
import type { GameState, MoveToSave, SavedGame } from '../../../api/games'
import { itemAt } from '../../../core/lists'
import type { Seat } from '../../../core/games/players'
import { call } from '../../bridge'
import { charactersOf } from './characters'
import { useSaving } from './saving'

type Evidence = MoveToSave['evidence']

interface Rules<State, Move> {
  makeMove: (state: State, move: Move) => Evidence & { game: State }
  toSave: (state: State, move: Move) => MoveToSave['game']
  /** The state, if the saved game is of this activity. */
  fromSaved: (game: GameState) => State | null
  /** Called in the same tick as the new state is shown. */
  afterMove: (move: Move, state: State) => void
}

/** A game in progress, of any kind. A move is shown only once it is saved. */
export function useGameSession<State extends GameState['state'], Move extends { type: string }>(
  rules: Rules<State, Move>,
) {
  const saved = shallowRef<SavedGame | null>(null)
  const game = shallowRef<State | null>(null)
  const isAtFinish = ref(false)
  const isInMenu = ref(false)
  const saving = useSaving()

  /** Null closes the game. */
  function open(next: SavedGame | null) {
    saved.value = next
    game.value = next && rules.fromSaved(next.game)
    isAtFinish.value = game.value?.stage.name === 'over'
    isInMenu.value = false
    saving.abandon()
  }

  /** A press that comes while a move is being saved belongs to the old screen, and is dropped. */
  async function move(next: Move) {
    if (saving.isBusy() || !game.value || !saved.value) return
    const gameId = saved.value.id
    const { game: after, ...evidence } = rules.makeMove(game.value, next)
    await saving.save(
      () => call('games.saveMove', { gameId, game: rules.toSave(after, next), evidence }),
      () => {
        game.value = after
        if (next.type === 'end-early') isAtFinish.value = true
        rules.afterMove(next, after)
      },
    )
  }

  const characters = computed(() => charactersOf(saved.value?.game.state.players ?? [], saved.value?.students ?? []))

  return {
    saved,
    game,
    isAtFinish,
    isInMenu,
    isPaused: computed(() => isInMenu.value || saving.failure.value !== ''),
    saveFailure: saving.failure,
    saveAgain: saving.again,
    open,
    move,
    characterAt: (seat: Seat) => itemAt(characters.value, seat),
  }
}
