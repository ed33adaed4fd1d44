import { computed, watch } from 'vue'
import { isTimedCheck } from '../../../../core/check/run'
import { provideSitting, REPLY_MS } from '../../play/sitting'
import { useComfort } from '../../../ui/stores/comfort'
import { useTimeout } from '../../../ui/timer'

const GAP_MS = 3000
const UNTIMED_GAP_MS = 600

/** Paces a check on the screen, and tells the server of each pause. Until it begins, `view` is null. */
export function useCheckRun(classId: string, studentId: string) {
  const sitting = provideSitting(classId, studentId, { outlastsReload: true })

  const comfort = useComfort()
  const view = computed(() => (sitting.screen.value?.view.activity === 'check' ? sitting.screen.value.view : null))
  const isTimed = computed(
    () => view.value?.isTimed ?? isTimedCheck(sitting.learning.check, !comfort.has('noTimeLimits')),
  )
  const part = computed(() => view.value?.part ?? 'welcome')
  const isAsking = computed(() => part.value === 'practice' || part.value === 'questions')

  watch(sitting.isInterrupted, (isInterrupted) => isInterrupted && sitting.sendPause(), { flush: 'sync' })

  useTimeout(() => {
    if (view.value?.part === 'still-there') return { afterMs: REPLY_MS, run: () => sitting.send({ type: 'gone' }) }
    if (!isAsking.value || view.value?.fact || sitting.isPaused.value) return null
    return { afterMs: isTimed.value ? GAP_MS : UNTIMED_GAP_MS, run: () => sitting.send({ type: 'next' }) }
  })

  // A timed check notices an empty chair by its time-outs.
  sitting.watchesForAbsence.value = () =>
    part.value !== 'left' && !(isTimed.value && (isAsking.value || part.value === 'still-there'))

  return { sitting, view, isTimed, part, isAsking }
}
