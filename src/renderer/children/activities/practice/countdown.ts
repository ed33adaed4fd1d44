import { ref, watch, type Ref } from 'vue'
import type { SittingSession } from '../../play/sitting'
import { onEverySecond } from '../../../ui/timer'

/** The seconds that a sitting has left, and below zero once they are up. At the station they are the turn's. */
export function useCountdown(
  { turn, learning, isPaused, secondsAway }: SittingSession,
  isAsking: () => boolean,
): Readonly<Ref<number>> {
  if (turn) return turn.secondsLeft
  const secondsLeft = ref(learning.practiceMinutes * 60)
  onEverySecond(() => isAsking() && !isPaused.value && (secondsLeft.value -= 1))
  // Time with nobody there is not taken from the sitting.
  watch(secondsAway, (now, before) => isAsking() && (secondsLeft.value += now - before))
  return secondsLeft
}
