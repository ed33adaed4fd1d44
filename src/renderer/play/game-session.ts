import { computed, ref, shallowRef } from 'vue'
import type { MoveToSave } from '../../api/games'
import { Problem } from '../../api/problem'
import type { Evidence } from '../../core/learning/answer'
import type { Player } from '../../core/players'
import type { Student } from '../../core/roster/student'
import { call } from '../call'
import { describeFailure } from '../locales'
import { charactersOf } from './characters'

interface Rules<State, Move> {
  makeMove: (state: State, move: Move) => Evidence & { game: State }
  toSave: (state: State, move: Move) => MoveToSave['game']
  /** Called in the same tick as the new state is shown. */
  afterMove: (move: Move, before: State, after: State) => void
}

/** A game in progress. A move is shown only once it is saved; if saving fails, play waits on that move. */
export function useGameSession<State extends { players: Player[] }, Move>(rules: Rules<State, Move>) {
  const gameId = ref('')
  const game = shallowRef<State | null>(null)
  const students = shallowRef<Student[]>([])
  const saveFailure = ref('')
  let unsaved: { move: Move; before: State; step: Evidence & { game: State } } | null = null
  let isSaving = false

  function open(id: string, state: State | null, seated: Student[]) {
    gameId.value = id
    game.value = state
    students.value = seated
    saveFailure.value = ''
    unsaved = null
  }

  /** A press that comes while a move is being saved belongs to the old screen, and is dropped. */
  async function move(next: Move) {
    if (unsaved || !game.value) return
    unsaved = { move: next, before: game.value, step: rules.makeMove(game.value, next) }
    await save()
  }

  async function save() {
    if (!unsaved || isSaving) return
    const saving = unsaved
    const { game: after, ...evidence } = saving.step
    isSaving = true
    try {
      await call('games.saveMove', { gameId: gameId.value, game: rules.toSave(after, saving.move), evidence })
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error)
      saveFailure.value = describeFailure(error)
      return
    } finally {
      isSaving = false
    }
    if (unsaved !== saving) return
    unsaved = null
    saveFailure.value = ''
    game.value = after
    rules.afterMove(saving.move, saving.before, after)
  }

  const characters = computed(() => charactersOf(game.value?.players ?? [], students.value))

  return { game, characters, saveFailure, open, move, saveAgain: save }
}
