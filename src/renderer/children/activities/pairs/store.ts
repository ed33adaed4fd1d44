import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { DEFAULT_LEARNING, learningWith } from '../../../../core/learning/settings'
import { isPair } from '../../../../core/games/pairs/card'
import type { Move } from '../../../../core/games/pairs/game'
import type { PairsView } from '../../../../core/games/pairs/view'
import { isTeamGame } from '../../../../core/games/teams'
import { useGameSession, type Announced } from '../../play/game-session'
import { useComfort } from '../../../ui/stores/comfort'
import { useSchool } from '../../../ui/stores/school'
import { playSound } from '../../../ui/sounds'

export const usePairs = defineStore('pairs', () => {
  const session = useGameSession<PairsView, Move>({ afterMove })
  const { view, details, seats } = session

  /** Rises with each lay or ask, so that its cards arrive once, however long they then lie on the table. */
  const playNumber = ref(0)
  let wasUnsettled = false

  /** A class cannot look away, so the team whose go it is plays with its cards on show. */
  const isOpenHanded = computed(() => isTeamGame(details.value?.players ?? []))

  /** The hand that is on show. While the curtain is closed, the referee sends none. */
  const own = computed(() => (view.value && 'hand' in view.value ? view.value : null))

  /** The first of this screen's children whom the game is waiting for. */
  const awaitedHere = computed(() => view.value?.awaited.find((seat) => seats.value.includes(seat)) ?? null)

  function afterMove({ type }: Announced<Move>, { stage, heard }: PairsView) {
    const isPlay = type === 'lay' || type === 'ask'
    const hasTakenEffect = type !== 'end-early' && stage !== 'check' && stage !== 'asked'
    const shown = hasTakenEffect && (isPlay || type === 'judge' || wasUnsettled) ? heard.at(-1)?.shown : null
    wasUnsettled = !hasTakenEffect

    if (isPlay) playNumber.value += 1
    if (shown && isPair(...shown)) playSound('right')
    else if (isPlay) playSound('ask')
  }

  const learning = computed(() =>
    learningWith(
      useSchool().classWithId(details.value?.classId ?? '')?.learning ?? DEFAULT_LEARNING,
      useComfort().active,
    ),
  )

  return { ...session, isOpenHanded, playNumber, own, awaitedHere, learning }
})
