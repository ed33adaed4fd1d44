import { computed, inject, provide, ref, shallowRef, type InjectionKey } from 'vue'
import { Problem } from '../../api/problem'
import type { Learner, SittingDetails } from '../../api/sittings'
import type { Fact } from '../../core/facts/fact'
import type { Help, Response } from '../../core/learning/answer'
import type { Timing } from '../../core/learning/speed'
import { call } from '../call'
import { useSchool } from '../stores/school'
import { onWindow } from '../ui/events'
import { asPlayers, useAudience } from './audience'
import { useSaving } from './saving'
import { holdTurnWhile, useTurn } from './turn'

interface Step {
  response?: Response & Partial<Timing>
  help?: { kind: Help['kind']; facts: Fact[] }
  isLast?: boolean
}

export type SittingSession = ReturnType<typeof startSession>

const SESSION: InjectionKey<SittingSession> = Symbol('sitting')

function startSession(classId: string, studentId: string) {
  const schoolClass = useSchool().classWithId(classId)
  const student = schoolClass?.students.find(({ id }) => id === studentId)
  if (!schoolClass || !student) throw new Problem('noSuchStudent')

  const learner = shallowRef<Learner | null>(null)
  const isInMenu = ref(false)
  const saving = useSaving()
  const turn = useTurn()
  let sitting: SittingDetails | null = null
  let steps = 0

  function begin(activity: SittingDetails['activity'], check: SittingDetails['check'] = null) {
    sitting = { id: crypto.randomUUID(), classId, studentId, activity, check }
    steps = 0
    turn?.traces.occasionIds.push(sitting.id)
  }

  /** Saves a step, and only then runs `show`. A press that comes meanwhile belongs to the old screen, and is dropped. */
  async function save({ response, help, isLast = false }: Step, show: (learner: Learner) => void) {
    if (saving.isBusy() || !sitting) return
    const evidence = {
      responses: response ? [{ ...response, studentId }] : [],
      help: help?.facts.map((fact) => ({ kind: help.kind, fact, studentId })) ?? [],
    }
    const step = { sitting, number: steps + 1, evidence, isLast }
    await saving.save(
      () => call('sittings.saveStep', step),
      (updated) => {
        steps += 1
        learner.value = updated
        show(updated)
      },
    )
  }

  void call('sittings.learner', { classId, studentId }).then((loaded) => (learner.value = loaded))
  const pause = () => (turn ? turn.ask('pause') : (isInMenu.value = true))
  onWindow('visibilitychange', () => document.hidden && pause())
  useAudience(() => asPlayers([studentId]))
  holdTurnWhile(turn, () => saving.failure.value !== '')

  const isPaused = computed(() => isInMenu.value || Boolean(turn?.isHeld.value) || saving.failure.value !== '')
  const { learning } = schoolClass
  return { schoolClass, student, learning, learner, turn, isInMenu, isPaused, saving, begin, save, pause }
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
