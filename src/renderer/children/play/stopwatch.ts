import { onMounted, watch } from 'vue'
import type { Timing } from '../../../core/learning/speed'
import { onWindow } from '../../ui/events'
import { useIsPaused } from './sitting'

/** The most that the server accepts, for a PC that slept with a question on its screen. */
const DAY_MS = 86_400_000

/** Times the question that the component shows, on a clock that cannot be set back. A pause spoils the timing. */
export function useStopwatch(questionNumber: () => number) {
  const isPaused = useIsPaused()
  let startMs = 0
  let firstKeyMs: number | null = null
  let isSpoilt = false
  const elapsedMs = () => Math.min(DAY_MS, Math.round(performance.now() - startMs))

  function start() {
    startMs = performance.now()
    firstKeyMs = null
    isSpoilt = isPaused.value
  }

  onMounted(start)
  watch(questionNumber, start, { flush: 'post' })
  watch(isPaused, () => (isSpoilt = true))
  onWindow('blur', () => (isSpoilt = true))

  return {
    noteKey: () => (firstKeyMs ??= elapsedMs()),
    spoil: () => (isSpoilt = true),
    read: (): Timing => (isSpoilt ? { firstKeyMs: null, totalMs: null } : { firstKeyMs, totalMs: elapsedMs() }),
  }
}
