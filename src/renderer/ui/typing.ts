import { computed, ref } from 'vue'
import { typedAnswer, typeKey, type Wanted } from '../../core/facts/typing'
import { keyOf } from '../../core/keys'
import { onGameKey } from './events'

const TIMES_KEYS = ['x', 'X', '*', '×']

interface Typist {
  wanted: Wanted
  isListening?: () => boolean
  /** Moves the focus to the answer. Otherwise the next Enter would press whichever button had it, such as "I don't know". */
  afterKey: (key: string) => void
  enter: () => void
  /** Told of a key that changed nothing, such as a fourth digit. */
  refuse?: (key: string) => void
}

/** An answer being typed, on the keyboard or with `press` from the pad on the screen. */
export function useTyping({ wanted, isListening = () => true, afterKey, enter, refuse }: Typist) {
  const text = ref('')

  function press(key: string) {
    const before = text.value
    text.value = typeKey(before, key, wanted)
    afterKey(key)
    if (text.value === before) refuse?.(key)
  }

  onGameKey((event) => {
    const { target } = event
    const key = keyOf(event)
    const isOnOtherButton = target instanceof HTMLButtonElement && target.getAttribute('aria-pressed') !== 'true'
    if (!isListening()) return
    if (/^(\d|Backspace)$/.test(key)) press(key)
    else if (TIMES_KEYS.includes(key)) press('x')
    else if (key === 'Enter' && !isOnOtherButton) enter()
    else return
    event.preventDefault()
  })

  return { text, answer: computed(() => typedAnswer(text.value, wanted)), press }
}
