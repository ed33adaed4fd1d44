import { defineStore } from 'pinia'
import { computed, nextTick, ref, watch } from 'vue'
import type { DiceMove } from '../../../../core/games/dice/game'
import { isRolling } from '../../../../core/games/dice/moves'
import { allWays } from '../../../../core/games/dice/referee'
import type { DiceView, RacerView } from '../../../../core/games/dice/view'
import { isChild } from '../../../../core/games/players'
import { t } from '../../../locales'
import { useGameSession, type Announced } from '../../play/game-session'
import { useComfort } from '../../../ui/stores/comfort'
import { playSound } from '../../../ui/sounds'

const TUMBLE_MS = 900

/** These leave the dice as they lie, so a press that comes hard on their heels still means what it did. */
const QUIET_MOVES: DiceMove['type'][] = ['call', 'hint', 'pass', 'race-hint', 'race-give-up', 'try-again']

export const useDice = defineStore('dice', () => {
  /** The scoring dice are in the air: they show nothing, and nobody can call. */
  const isTumbling = ref(false)

  const session = useGameSession<DiceView, DiceMove>({ afterMove, isAnimating: () => isTumbling.value })
  watch(session.finishers, (finishers) => (session.isAtFinish.value = finishers !== null), { flush: 'sync' })

  /** Why the latest press did nothing, or why the last caller's sum has gone. */
  const notice = ref('')
  // Across screens, most of the others' moves change nothing here.
  const latestChange = ({ own, stage, finds, moveNumber }: DiceView) =>
    own ? [own.movedAt, stage.name, finds.length].join() : moveNumber
  watch([() => session.view.value && latestChange(session.view.value), isTumbling], () => (notice.value = ''), {
    flush: 'sync',
  })

  const ways = computed(() => {
    const game = session.view.value
    return game && game.options.mode !== 'senior' && !isTumbling.value ? allWays(game) : []
  })

  let quietMove: Promise<unknown> | null = null

  /** Resolves once the screen shows the reply. */
  function move(next: DiceMove) {
    const shown = session.move(next).then(() => nextTick())
    if (QUIET_MOVES.includes(next.type)) quietMove ??= shown.finally(() => (quietMove = null))
    return shown
  }

  /** Only one move can be on its way. A press behind it waits, and is then used or refused on the screen that follows. */
  function inOrder(press: () => unknown) {
    if (quietMove) void quietMove.then(() => session.saveFailure.value || inOrder(press))
    else press()
  }

  /** For a press on the dice while nobody is building a sum. */
  function explainDice() {
    const game = session.view.value
    if (!game || isTumbling.value) return
    if (game.own) notice.value = whyNotInRace(game, game.own)
    else if (game.stage.name === 'open') notice.value = t('dice.open.callFirst')
    else if (isRolling(game) && game.stage.name !== 'dead-roll' && isChild(game.players[game.roller]))
      notice.value = t('dice.roll.first', { name: session.characterAt(game.roller).name })
  }

  function whyNotInRace({ stage, roller }: DiceView, { wrongSum }: RacerView): string {
    if (wrongSum !== null) return t('dice.race.stepsFirst')
    if (stage.name === 'round-over') return t('dice.race.roundIsOver')
    const { name } = session.characterAt(roller)
    return session.seats.value.includes(roller) ? t('dice.roll.first', { name }) : t('dice.race.notRolled')
  }

  function afterMove(move: Announced<DiceMove>, { stage, waiting }: DiceView) {
    const isRolledFor = move.type === 'move-on' && (stage.name === 'open' || stage.name === 'dead-roll')
    if (move.type === 'roll' || isRolledFor) playSound('roll')
    if (move.type === 'call') playSound('ask')
    if (move.type === 'claim' && stage.name !== 'setback') playSound('right')
    if (move.type === 'lose-call' && move.wasTimed && stage.name === 'open' && waiting !== null)
      notice.value = t('dice.open.timeRanOut', { name: session.characterAt(waiting).name })
    const isThrown = isRolledFor || move.type === 'real-roll' || (move.type === 'roll' && stage.name !== 'roll-dice')
    if (isThrown && !useComfort().has('reducedMotion')) {
      isTumbling.value = true
      window.setTimeout(() => (isTumbling.value = false), TUMBLE_MS)
    }
  }

  return { ...session, move, inOrder, isTumbling, notice, ways, explainDice }
})
