import { onBeforeUnmount, onMounted } from 'vue'
import { onGameKey } from '../../../ui/events'
import { useDice } from './store'

type Listener = (event: KeyboardEvent) => void

const listeners = new Set<Listener>()

/** For the table. A key that has had to wait for a move goes to the parts that are on show after it. */
export function passOnDiceKeys(): void {
  const dice = useDice()
  onGameKey((event) => dice.inOrder(() => listeners.forEach((listener) => listener(event))))
}

export function onDiceKey(listener: Listener): void {
  onMounted(() => listeners.add(listener))
  onBeforeUnmount(() => listeners.delete(listener))
}
