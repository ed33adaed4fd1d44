import { v4 as newId } from 'uuid'
import { computed, inject, onUnmounted, provide, ref, shallowRef, type InjectionKey, type Ref } from 'vue'
import { Problem } from '../../../api/problem'
import type { SittingScreen, Welcome } from '../../../api/sittings'
import { learningWith } from '../../../core/learning/settings'
import type { Timing } from '../../../core/learning/speed'
import { isFinished, type Choice } from '../../../core/sittings/sitting'
import type { Action } from '../../../core/sittings/step'
import { call } from '../../bridge'
import { useComfort } from '../../ui/stores/comfort'
import { useSchool } from '../../ui/stores/school'
import { onWindow } from '../../ui/events'
import { playSound } from '../../ui/sounds'
import { asPlayers, useAudience } from './audience'
import { useIdleTimer } from './idle-timer'
import { useRoom } from './in-room'
import { keepPlace } from './kept-place'
import { useSaving } from './saving'
import { holdTurnWhile, useTurn } from './turn'

export type SittingSession = ReturnType<typeof startSession>

const SESSION: InjectionKey<SittingSession> = Symbol('sitting')

/** How long a test waits for a reply to "Still there?". */
export const REPLY_MS = 30_000

function startSession(classId: string, studentId: string, outlastsReload: boolean) {
  const schoolClass = useSchool().classWithId(classId)
  const student = schoolClass?.students.find(({ id }) => id === studentId)
  if (!schoolClass || !student) throw new Problem('noSuchStudent')

  const welcome = shallowRef<Welcome | null>(null)
  /** Null until a sitting has started. */
  const screen = shallowRef<SittingScreen | null>(null)
  const sittingId = ref('')
  /** Why the child is not at work: they pressed Pause, the window was hidden, or nothing was pressed for a long time. */
  const interruption = ref<'pause' | 'hidden' | 'away' | null>(null)
  const watchesForAbsence = shallowRef<() => boolean>(() => true)
  const saving = useSaving()
  const turn = useTurn()
  const room = useRoom()
  /** Of practice. The station counts its own. */
  const secondsAtWork = turn?.secondsUsed ?? ref(0)
  /** A pause that came while a step was on its way. */
  let owedPause: Action | null = null

  function show(next: SittingScreen | null) {
    screen.value = next
    if (next?.isPraised) playSound('right')
    const pause = owedPause
    owedPause = null
    if (pause) void send(pause)
  }

  async function start(choice: Choice) {
    if (saving.isBusy()) return
    // A page on plain HTTP has no crypto.randomUUID.
    sittingId.value = newId()
    turn?.traces.occasionIds.push(sittingId.value)
    await saving.save(() => call('sittings.start', { classId, studentId, sittingId: sittingId.value, choice }), show)
  }

  /** The screen changes once the step is saved. A press that comes meanwhile belongs to the old screen, and is dropped. */
  async function send(action: Action) {
    if (saving.isBusy() && action.type === 'pause') owedPause ??= action
    if (saving.isBusy() || !screen.value) return
    const number = screen.value.number + 1
    const step = { studentId, sittingId: sittingId.value, number, action, secondsAtWork: secondsAtWork.value }
    await saving.save(() => call('sittings.step', step), show)
  }

  async function showWelcome() {
    welcome.value = await call('sittings.welcome', { classId, studentId })
    screen.value = null
    sittingId.value = ''
  }

  function resume(id: string) {
    sittingId.value = id
    const calls = () =>
      Promise.all([
        call('sittings.welcome', { classId, studentId }),
        call('sittings.resume', { studentId, sittingId: id }),
      ])
    return saving.save(calls, ([loaded, resumed]) => {
      welcome.value = loaded
      show(resumed)
    })
  }

  let isPressingPause = false

  function interrupt(why: 'pause' | 'hidden') {
    isPressingPause = why === 'pause'
    if (turn) turn.ask('pause')
    else interruption.value ??= why
    isPressingPause = false
  }

  const isInterrupted = computed(() => interruption.value !== null || Boolean((turn ?? room)?.isHeld.value))
  const isPaused = computed(() => isInterrupted.value || saving.failure.value !== '')

  const isOver = () => screen.value !== null && isFinished(screen.value.view)

  // Otherwise the next child to sit down would answer under this name. The station keeps a watch of its own.
  const idleTimer = useIdleTimer(() => {
    const isWatched =
      !turn && !room?.isHeld.value && !isOver() && (interruption.value !== null || watchesForAbsence.value())
    if (!isWatched) return idleTimer.startAgain()
    if (!idleTimer.hasWaitedFor('sitting')) return
    // Time with nobody there is not taken from the sitting.
    if (!isPaused.value) secondsAtWork.value = Math.max(0, secondsAtWork.value - idleTimer.quietSeconds.value)
    interruption.value = 'away'
  })

  const resumedId = ((outlastsReload && !turn) || room) && keepPlace(studentId, sittingId, secondsAtWork)
  void (resumedId ? resume(resumedId) : showWelcome())
  onWindow('visibilitychange', () => document.hidden && interrupt('hidden'))
  useAudience(() => asPlayers([studentId]))
  onUnmounted(() => {
    if (room && !room.isAsked.value && sittingId.value && !isOver())
      void call('seats.leaveSitting', { sittingId: sittingId.value })
  })
  holdTurnWhile(turn, () => saving.failure.value !== '')

  return {
    schoolClass,
    student,
    learning: learningWith(schoolClass.learning, useComfort().of([studentId])),
    welcome,
    screen,
    sittingId,
    turn,
    interruption,
    watchesForAbsence,
    secondsAtWork,
    isInterrupted,
    isPaused,
    saving,
    start,
    send,
    answer: (typed: number, timing: Timing) => send({ type: 'answer', typed, timing }),
    /** Call it in the same tick as the interruption. */
    sendPause: () => send({ type: 'pause', isOwn: isPressingPause }),
    showWelcome,
    pause: () => interrupt('pause'),
  }
}

/** One child's time at a screen. In the room every sitting outlasts a reload. The screen's components reach it with `useSitting`. */
export function provideSitting(classId: string, studentId: string, { outlastsReload = false } = {}): SittingSession {
  const session = startSession(classId, studentId, outlastsReload)
  provide(SESSION, session)
  return session
}

export function useSitting(): SittingSession {
  const session = inject(SESSION)
  if (!session) throw new Error('This component needs a sitting')
  return session
}

/** For a question that may be asked outside a sitting, as the teacher's to the room is. */
export function useIsPaused(): Readonly<Ref<boolean>> {
  return inject(SESSION, null)?.isPaused ?? useRoom()?.isHeld ?? ref(false)
}
