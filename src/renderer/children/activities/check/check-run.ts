import { computed, ref, shallowRef, watch } from 'vue'
import type { StepToSave } from '../../../../api/sittings'
import {
  afterAnswer,
  afterInterruption,
  afterOwnPause,
  afterReply,
  factsToLearn,
  isTimedCheck,
  kindOf,
  startRun,
  type CheckRun,
} from '../../../../core/check/run'
import { keyOf, type FactKey } from '../../../../core/facts/fact'
import type { Timing } from '../../../../core/learning/speed'
import { responseTo } from '../../../../core/learning/typed-response'
import { seededRandom } from '../../../../core/random'
import { newSeed } from '../../../ui/seed'
import type { SittingSession, Step } from '../../play/sitting'
import { useComfort } from '../../../ui/stores/comfort'
import { useAppointment } from '../../../ui/timer'
import { useKeptRun } from './kept-run'

const GAP_MS = 3000
const UNTIMED_GAP_MS = 600
const REPLY_MS = 30_000

/** Runs a check on the screen. Nothing says right or wrong before the end. Until it begins, `run` is null. */
export function useCheckRun(sitting: SittingSession) {
  const hasTimeLimits = !useComfort().has('noTimeLimits')
  const isTimed = isTimedCheck(sitting.learning.check, hasTimeLimits)
  const random = seededRandom(newSeed())
  const { kept, keep } = useKeptRun(sitting.student.id)
  const run = shallowRef<CheckRun | null>(null)
  const isOnScreen = ref(false)
  let lastStep: StepToSave | null = null

  const part = computed(() => run.value?.part ?? 'welcome')
  const isAsking = computed(() => part.value === 'practice' || part.value === 'questions')
  const facts = computed(() => run.value?.[part.value === 'practice' ? 'practice' : 'questions'] ?? [])
  const fact = computed(() => (isOnScreen.value && run.value ? facts.value[run.value.index] : undefined))

  function show(next: CheckRun, withQuestion = false) {
    run.value = next
    isOnScreen.value = withQuestion
    keep({ run: next, isOnScreen: withQuestion, step: lastStep })
  }

  /** Nothing changes the run while a step is being saved, since the run that follows from the step would undo it. */
  const current = () => (sitting.saving.isBusy() ? null : run.value)

  function begin(set: FactKey[]) {
    sitting.begin('check')
    show(startRun(sitting.learning.check, hasTimeLimits, set, random))
  }

  function saveAndShow(next: CheckRun, step: Step) {
    const isLast = next.part === 'score'
    // The ending shows some right answers, which is a correction of each.
    const help = isLast ? { kind: 'correction' as const, facts: factsToLearn(next) } : undefined
    const check = { kind: kindOf(next), questionCount: next.questions.length }
    lastStep = sitting.prepare({ ...step, isLast, help, check })
    keep({ run: next, isOnScreen: false, step: lastStep })
    return sitting.send(lastStep, () => show(next))
  }

  /** The practice questions only show how it works, and are not recorded. */
  function answer(typed: number | 'blank', timing?: Timing) {
    const before = current()
    if (!before || !fact.value) return
    const response = responseTo({ kind: 'recall', fact: fact.value }, typed)
    const next = afterAnswer(before, response.outcome)
    if (before.part === 'practice') return show(next)
    return saveAndShow(next, {
      response: before.seen.includes(keyOf(fact.value)) ? response : { ...response, ...timing },
      timeOuts: next.part === 'still-there' ? 'in-doubt' : undefined,
    })
  }

  function reply() {
    const before = current()
    return before?.part === 'still-there' ? saveAndShow(afterReply(before), { timeOuts: 'stand' }) : undefined
  }

  function goTo(next: 'questions' | 'left') {
    const before = current()
    if (before) show({ ...before, part: next })
  }

  watch(
    sitting.isPaused,
    (isPaused) => {
      const before = current()
      if (!isPaused || !before) return
      const counted = sitting.interruption.value === 'pause' ? afterOwnPause(before) : before
      const next = isOnScreen.value ? afterInterruption(counted, random) : counted
      // With no clock, the question and what is typed stay as they are.
      show(next, isOnScreen.value && !before.isTimed)
    },
    { flush: 'sync' },
  )

  useAppointment(() => {
    const now = run.value
    if (now?.part === 'still-there') return { afterMs: REPLY_MS, run: () => goTo('left') }
    if (!now || !isAsking.value || isOnScreen.value || sitting.isPaused.value) return null
    return { afterMs: now.isTimed ? GAP_MS : UNTIMED_GAP_MS, run: () => show(now, true) }
  })

  if (kept) {
    const next = kept.isOnScreen ? afterInterruption(kept.run, random) : kept.run
    lastStep = kept.step
    if (lastStep) void sitting.send(lastStep, () => show(next))
    else {
      sitting.begin('check')
      show(next)
    }
  }

  // A timed check notices an empty chair by its time-outs.
  sitting.watchesForAbsence.value = () =>
    part.value !== 'left' && !(isTimed && (isAsking.value || part.value === 'still-there'))

  return { run, isTimed, part, isAsking, facts, fact, begin, answer, reply, goTo }
}
