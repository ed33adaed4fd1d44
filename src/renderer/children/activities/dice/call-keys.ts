import { ref } from 'vue'
import { useRoom } from '../../play/in-room'

/** By seat. These are places on the keyboard, so that they lie far apart whatever its language. */
export const CALL_KEYS = ['KeyQ', 'KeyP', 'KeyV', 'KeyY', 'KeyZ', 'KeyM']

/** False on a tablet in the room, where children call by pressing their names. */
export function useHasCallKeys(): boolean {
  return !useRoom() || !matchMedia('(hover: none)').matches
}

interface NavigatorWithKeyboard extends Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> }
}

/** What is printed on those keys on this PC. */
export const callKeyLabels = ref(CALL_KEYS.map((code) => code.slice(-1)))

void (navigator as NavigatorWithKeyboard).keyboard
  ?.getLayoutMap()
  .then((layout) => (callKeyLabels.value = CALL_KEYS.map((code) => layout.get(code)?.toUpperCase() ?? code.slice(-1))))
  .catch(() => undefined)
