import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { DiceGame, DiceMove } from '../../../../core/games/dice/game'
import { isRolling, makeDiceMove } from '../../../../core/games/dice/moves'
import { allWays } from '../../../../core/games/dice/referee'
import { isChild } from '../../../../core/games/players'
import { t } from '../../../locales'
import { useGameSession } from '../../play/game-session'
import { useComfort } from '../../../ui/stores/comfort'
import { playSound } from '../../../ui/sounds'

const TUMBLE_MS = 900

export const useDice = defineStore('dice', () => {
  const session = useGameSession<DiceGame, DiceMove>({
    makeMove: makeDiceMove,
    toSave: (state, move) => ({ activity: 'dice', state, move }),
    fromSaved: (saved) => (saved.activity === 'dice' ? saved.state : null),
    afterMove,
  })

  /** The scoring dice are in the air: they show nothing, and nobody can call. */
  const isTumbling = ref(false)

  /** Why the latest press did nothing, or why the last caller's sum has gone. */
  const notice = ref('')
  watch(session.game, () => (notice.value = ''), { flush: 'sync' })

  const ways = computed(() => {
    const game = session.game.value
    return game && game.options.mode !== 'senior' && !isTumbling.value ? allWays(game) : []
  })

  /** For a press on the dice while nobody is building a sum. */
  function explainDice() {
    const game = session.game.value
    if (!game || isTumbling.value) return
    if (game.stage.name === 'open') notice.value = t('dice.open.callFirst')
    else if (isRolling(game) && game.stage.name !== 'dead-roll' && isChild(game.players[game.roller]))
      notice.value = t('dice.roll.first', { name: session.characterAt(game.roller).name })
  }

  function afterMove(move: DiceMove, { stage }: DiceGame) {
    if (move.type === 'roll') playSound('roll')
    if (move.type === 'call') playSound('ask')
    if (move.type === 'claim' && stage.name !== 'setback') playSound('right')
    if (stage.name === 'over') session.isAtFinish.value = true
    const isThrown = move.type === 'real-roll' || (move.type === 'roll' && stage.name !== 'roll-dice')
    if (isThrown && !useComfort().has('reducedMotion')) {
      isTumbling.value = true
      window.setTimeout(() => (isTumbling.value = false), TUMBLE_MS)
    }
  }

  return { ...session, isTumbling, notice, ways, explainDice }
})
