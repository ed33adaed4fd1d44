import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { SavedGame } from '../../../api/games'
import { itemAt } from '../../../core/lists'
import { isPair } from '../../../core/pairs/card'
import { actorOf, type Move, type PairsGame } from '../../../core/pairs/game'
import { makeMove } from '../../../core/pairs/moves'
import { playerView, tableView } from '../../../core/pairs/view'
import { isChild, type Seat } from '../../../core/players'
import { useGameSession } from '../../play/game-session'
import { playSound } from '../../ui/sounds'

export const usePairs = defineStore('pairs', () => {
  const session = useGameSession<PairsGame, Move>({
    makeMove,
    toSave: (state, move) => ({ activity: 'pairs', state, move }),
    afterMove,
  })
  const { game } = session

  const classId = ref('')
  /** Whose curtain is open. */
  const uncovered = ref<Seat | null>(null)
  /** Rises with each lay or ask, so that its cards arrive once, however long they then lie on the table. */
  const playNumber = ref(0)
  const isAtFinish = ref(false)

  /** A child who plays only against the computer has nobody to hide a hand from. */
  const onlyChild = computed(() => {
    const [first, second] = (game.value?.players ?? []).flatMap((player, seat) => (isChild(player) ? [seat] : []))
    return second === undefined ? (first ?? null) : null
  })

  // Components get these two views and never the game, so a hidden card cannot reach the page.
  const table = computed(() => game.value && tableView(game.value))
  const own = computed(() => {
    const seat = onlyChild.value ?? uncovered.value
    return game.value && seat !== null ? playerView(game.value, seat) : null
  })

  function open({ id, classId: ofClass, game: saved, students }: SavedGame) {
    if (saved.activity !== 'pairs') return
    session.open(id, saved.state, students)
    classId.value = ofClass
    uncovered.value = null
    playNumber.value = 0
    isAtFinish.value = saved.state.stage.name === 'over'
  }

  function afterMove(move: Move, _before: PairsGame, after: PairsGame) {
    const isPlay = move.type === 'lay' || move.type === 'ask'
    const isSettled = (isPlay || move.type === 'judge') && after.stage.name !== 'check'
    const shown = isSettled ? after.heard.at(-1)?.shown : null

    // Everyone looks up to see cards that are put down.
    if (shown || after.stage.name === 'check' || actorOf(after) !== uncovered.value) uncovered.value = null
    if (isPlay) playNumber.value += 1
    if (move.type === 'end-early') isAtFinish.value = true
    if (shown && isPair(...shown)) playSound('pair')
    else if (isPlay) playSound('ask')
  }

  return {
    ...session,
    classId,
    uncovered,
    playNumber,
    isAtFinish,
    table,
    own,
    open,
    close: () => session.open('', null, []),
    characterAt: (seat: Seat) => itemAt(session.characters.value, seat),
  }
})
