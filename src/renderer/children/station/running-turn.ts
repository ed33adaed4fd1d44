import { computed, provide, ref, shallowRef } from 'vue'
import { onBeforeRouteLeave } from 'vue-router'
import { isTest, type NextCall } from '../../../api/station'
import { isGameName } from '../../../core/games'
import { countsAsTurn, type CallOutcome } from '../../../core/station/queue'
import { call } from '../../bridge'
import { asPlayers } from '../play/audience'
import { useIdleTimer } from '../play/idle-timer'
import { TURN, type Turn } from '../play/turn'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import type { Calls } from './calls'

/** A game that ends with this much of the turn left is followed by another. */
const SECONDS_FOR_A_GAME = 90

/** One turn, from "I'm here" to the next call. It is provided to the activity. */
export function provideTurn(classId: string, { studentIds, activity }: NextCall, calls: Calls) {
  const { minutes } = useSchool().settings.stationOptions
  const question = ref<'pause' | 'not-me' | 'away' | null>(null)
  const gameId = ref<string | null>(null)
  const secondsUsed = ref(0)
  const secondsLeft = computed(() => minutes * 60 - secondsUsed.value)
  const isAtEnd = ref(false)
  const isOver = ref(false)
  const isStuck = ref(false)
  const traces: Turn['traces'] = { occasionIds: [], withTyping: false }
  /** How things stood when the children last went quiet. Whoever carried on after that may be someone else. */
  const beforeGap = shallowRef<{ rowIds: string[]; hadTurn: boolean } | null>(null)
  const idleTimer = useIdleTimer(tick)
  let noting: Promise<void> | null = null

  function tick() {
    if (isStuck.value || calls.saving.isBusy()) return idleTimer.startAgain()
    if (question.value === 'away') return idleTimer.hasWaitedFor('reply') && leave()
    if (isAtEnd.value && !question.value) return idleTimer.hasWaitedFor('goodbye') && moveOn()
    if (!question.value) secondsUsed.value += 1
    if (!idleTimer.hasWaitedFor(activity === 'practice' ? 'practice' : 'game')) return
    // Time with nobody there is not taken from the turn.
    if (!question.value) secondsUsed.value = Math.max(0, secondsUsed.value - idleTimer.quietSeconds.value)
    question.value = 'away'
    idleTimer.startAgain()
    return noteGap()
  }

  function noteGap() {
    return calls.saving.save(
      () => call('station.rowsSoFar', { studentIds, occasionIds: traces.occasionIds }),
      (rowIds) => {
        beforeGap.value = { rowIds, hadTurn: hasHadTurn() }
        traces.withTyping = false
      },
    )
  }

  /** A turn is noted once, however many ways out of it are taken. */
  function note(outcome: CallOutcome) {
    noting ??= call('station.noteCall', { classId, studentIds, outcome }).catch((error) => {
      noting = null
      throw error
    })
    return noting
  }

  const hasHadTurn = () => isOver.value || (!isTest(activity) && countsAsTurn(secondsUsed.value, minutes))

  async function endGame() {
    if (gameId.value) await call('station.endGame', { gameId: gameId.value })
  }

  async function deal() {
    if (!isGameName(activity)) return
    isAtEnd.value = false
    gameId.value = null
    await calls.saving.save(
      async () => {
        const { gameId: id } = await call('games.deal', { activity, classId, players: asPlayers(studentIds) })
        await calls.rememberGame(id)
        return id
      },
      (id) => traces.occasionIds.push((gameId.value = id)),
    )
  }

  async function finish() {
    isAtEnd.value = true
    isOver.value = !isGameName(activity) || secondsLeft.value < SECONDS_FOR_A_GAME
    idleTimer.startAgain()
    // If this fails, leaving tries it again, and says why.
    if (isOver.value) await note('had-turn').catch(() => undefined)
  }

  function leave() {
    return calls.callAfter(async () => {
      await endGame()
      await note(hasHadTurn() ? 'had-turn' : 'walked-away')
    })
  }

  const moveOn = () => (isOver.value ? leave() : deal())

  /** The same children are called again, and have lost nothing of their turn. After a gap, they have left it. */
  function disown(studentId: string) {
    const before = beforeGap.value
    return calls.callAfter(
      async () => {
        await endGame()
        await call('station.disown', { classId, studentId, ...traces, sparedIds: before?.rowIds })
        if (before) await note(before.hadTurn ? 'had-turn' : 'walked-away')
      },
      before ? [] : studentIds,
    )
  }

  // Children who are stopped early by the teacher stay first in the queue.
  onBeforeRouteLeave(async () => {
    await Promise.all([endGame(), hasHadTurn() && note('had-turn')]).catch(useNotices().reportOnNextPage)
  })

  const isHeld = computed(() => question.value !== null || calls.saving.failure.value !== '')
  provide(TURN, {
    secondsUsed,
    secondsLeft,
    isHeld,
    isStuck,
    isOver,
    traces,
    finish,
    moveOn,
    ask: (next) => (question.value ??= next),
  })
  void deal()

  return { question, gameId, hadGap: computed(() => beforeGap.value !== null), leave, disown }
}
