import { computed, inject, provide, ref, shallowRef, type InjectionKey } from 'vue'
import { Problem } from '../../../api/problem'
import type { Learner, SittingDetails, StepToSave } from '../../../api/sittings'
import type { Fact } from '../../../core/facts/fact'
import type { Help, Response } from '../../../core/learning/answer'
import type { Timing } from '../../../core/learning/speed'
import { call } from '../../bridge'
import { useSchool } from '../../ui/stores/school'
import { onWindow } from '../../ui/events'
import { asPlayers, useAudience } from './audience'
import { usePatience } from './patience'
import { useSaving } from './saving'
import { holdTurnWhile, useTurn } from './turn'

export interface Step {
  response?: Response & Partial<Timing>
  help?: { kind: Help['kind']; facts: Fact[] }
  isLast?: boolean
  check?: SittingDetails['check']
  timeOuts?: StepToSave['timeOuts']
}

export type SittingSession = ReturnType<typeof startSession>

const SESSION: InjectionKey<SittingSession> = Symbol('sitting')

function startSession(classId: string, studentId: string) {
  const schoolClass = useSchool().classWithId(classId)
  const student = schoolClass?.students.find(({ id }) => id === studentId)
  if (!schoolClass || !student) throw new Problem('noSuchStudent')

  const learner = shallowRef<Learner | null>(null)
  /** Why the child is not at work: they pressed Pause, the window was hidden, or nothing was pressed for a long time. */
  const interruption = ref<'pause' | 'hidden' | 'away' | null>(null)
  const watchesForAbsence = shallowRef<() => boolean>(() => true)
  /** How long the chair may have been empty, in all. */
  const secondsAway = ref(0)
  const saving = useSaving()
  const turn = useTurn()
  let sitting: SittingDetails | null = null
  let steps = 0
  let isFinished = false

  function begin(activity: SittingDetails['activity']) {
    sitting = { id: crypto.randomUUID(), classId, studentId, activity, check: null }
    steps = 0
    isFinished = false
    turn?.traces.occasionIds.push(sitting.id)
  }

  function prepare({ response, help, isLast = false, check = null, timeOuts }: Step): StepToSave {
    if (!sitting) throw new Error('The sitting has not begun')
    const evidence = {
      responses: response ? [{ ...response, studentId }] : [],
      help: help?.facts.map((fact) => ({ kind: help.kind, fact, studentId })) ?? [],
    }
    return { sitting: { ...sitting, check }, number: steps + 1, evidence, isLast, timeOuts }
  }

  /** The sitting carries on from this step, even if an earlier page prepared it. */
  function send(step: StepToSave, show: (learner: Learner) => void) {
    return saving.save(
      () => call('sittings.saveStep', step),
      (updated) => {
        sitting = step.sitting
        steps = step.number
        isFinished = step.isLast
        learner.value = updated
        show(updated)
      },
    )
  }

  /** Saves a step, and only then runs `show`. A press that comes meanwhile belongs to the old screen, and is dropped. */
  async function save(step: Step, show: (learner: Learner) => void) {
    if (!saving.isBusy()) await send(prepare(step), show)
  }

  function interrupt(why: 'pause' | 'hidden') {
    if (turn) turn.ask('pause')
    else interruption.value ??= why
  }

  const isPaused = computed(
    () => interruption.value !== null || Boolean(turn?.isHeld.value) || saving.failure.value !== '',
  )

  // Otherwise the next child to sit down would answer under this name. The station keeps a watch of its own.
  const patience = usePatience(() => {
    const isWatched = !turn && !isFinished && (interruption.value !== null || watchesForAbsence.value())
    if (!isWatched) return patience.startAgain()
    if (!patience.hasWaitedFor('sitting')) return
    if (!isPaused.value) secondsAway.value += patience.quietSeconds.value
    interruption.value = 'away'
  })

  void call('sittings.learner', { classId, studentId }).then((loaded) => (learner.value = loaded))
  onWindow('visibilitychange', () => document.hidden && interrupt('hidden'))
  useAudience(() => asPlayers([studentId]))
  holdTurnWhile(turn, () => saving.failure.value !== '')

  return {
    schoolClass,
    student,
    learning: schoolClass.learning,
    learner,
    turn,
    interruption,
    watchesForAbsence,
    secondsAway,
    isPaused,
    saving,
    begin,
    prepare,
    send,
    save,
    pause: () => interrupt('pause'),
  }
}

/** One child's time at the PC. The screen's components reach it with `useSitting`. */
export function provideSitting(classId: string, studentId: string): SittingSession {
  const session = startSession(classId, studentId)
  provide(SESSION, session)
  return session
}

export function useSitting(): SittingSession {
  const session = inject(SESSION)
  if (!session) throw new Error('This component needs a sitting')
  return session
}
