import { ref } from 'vue'
import { useComfort } from '../../ui/stores/comfort'
import { onWindow } from '../../ui/events'
import { onEverySecond } from '../../ui/timer'

/** How many seconds to wait with nothing pressed. `sitting` is for a child alone, away from the station. */
const WAITS = { call: 60, practice: 45, game: 90, reply: 20, goodbye: 12, sitting: 90, table: 45 }

/** Children with no time limits are not hurried, but one who has really gone must not hold up the class all day. */
const UNHURRIED_TIMES = 6

/** Counts the seconds since anyone pressed anything. `tick` runs after each. */
export function useIdleTimer(tick: () => unknown) {
  const comfort = useComfort()
  const quietSeconds = ref(0)
  const startAgain = () => (quietSeconds.value = 0)

  onWindow('pointerdown', startAgain, { capture: true })
  onWindow('click', startAgain, { capture: true })
  onWindow('keydown', ({ repeat }) => repeat || startAgain(), { capture: true })
  onEverySecond(() => {
    quietSeconds.value += 1
    return tick()
  })

  const hasWaitedFor = (what: keyof typeof WAITS) =>
    quietSeconds.value >= WAITS[what] * (comfort.has('noTimeLimits') ? UNHURRIED_TIMES : 1)

  return { quietSeconds, hasWaitedFor, startAgain }
}
