import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { DEFAULT_LEARNING } from '../../../../core/learning/settings'
import { isPair } from '../../../../core/games/pairs/card'
import { actorOf, type Move, type PairsGame } from '../../../../core/games/pairs/game'
import { makeMove } from '../../../../core/games/pairs/moves'
import { playerView, tableView } from '../../../../core/games/pairs/view'
import { isChild, type Seat } from '../../../../core/games/players'
import { isTeamGame } from '../../../../core/games/teams'
import { useGameSession } from '../../play/game-session'
import { useSchool } from '../../../ui/stores/school'
import { playSound } from '../../../ui/sounds'

export const usePairs = defineStore('pairs', () => {
  const session = useGameSession<PairsGame, Move>({
    makeMove,
    toSave: (state, move) => ({ activity: 'pairs', state, move }),
    fromSaved: (saved) => (saved.activity === 'pairs' ? saved.state : null),
    afterMove,
  })
  const { game } = session

  /** Whose curtain is open. */
  const uncovered = ref<Seat | null>(null)
  /** Rises with each lay or ask, so that its cards arrive once, however long they then lie on the table. */
  const playNumber = ref(0)

  /** A child who plays only against the computer has nobody to hide a hand from. */
  const onlyChild = computed(() => {
    const [first, second] = (game.value?.players ?? []).flatMap((player, seat) => (isChild(player) ? [seat] : []))
    return second === undefined ? (first ?? null) : null
  })

  /** A class cannot look away, so the team whose go it is plays with its cards on show. */
  const isOpenHanded = computed(() => isTeamGame(game.value?.players ?? []))
  const teamInPlay = computed(() => {
    const seat = game.value && isOpenHanded.value && game.value.stage.name !== 'check' ? actorOf(game.value) : null
    return seat !== null && isChild(game.value?.players[seat]) ? seat : null
  })

  // Components get these two views and never the game, so a hidden card cannot reach the page.
  const table = computed(() => game.value && tableView(game.value))
  const own = computed(() => {
    const seat = onlyChild.value ?? teamInPlay.value ?? uncovered.value
    return game.value && seat !== null ? playerView(game.value, seat) : null
  })

  function afterMove(move: Move, after: PairsGame) {
    const isPlay = move.type === 'lay' || move.type === 'ask'
    const isSettled = (isPlay || move.type === 'judge') && after.stage.name !== 'check'
    const shown = isSettled ? after.heard.at(-1)?.shown : null

    // Everyone looks up to see cards that are put down.
    if (shown || after.stage.name === 'check' || actorOf(after) !== uncovered.value) uncovered.value = null
    if (isPlay) playNumber.value += 1
    if (shown && isPair(...shown)) playSound('right')
    else if (isPlay) playSound('ask')
  }

  const learning = computed(
    () => useSchool().classWithId(session.saved.value?.classId ?? '')?.learning ?? DEFAULT_LEARNING,
  )

  watch([session.saved, session.isPaused], () => (uncovered.value = null))

  return { ...session, uncovered, isOpenHanded, playNumber, table, own, learning }
})
