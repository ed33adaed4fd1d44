import { onBeforeUnmount, onMounted } from 'vue'

/** Some of the document's events bubble up to the window too. */
type Events = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>

/** Listens on the window for as long as the component is mounted. */
export function onWindow<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  { capture = false } = {},
): void {
  onMounted(() => window.addEventListener(type, listener as EventListener, capture))
  onBeforeUnmount(() => window.removeEventListener(type, listener as EventListener, capture))
}

export function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.matches('input, textarea, select')
}

/** The one in front, if there are several. */
export function openDialog(): Element | null {
  return [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? null
}

/** Keys that are meant for the game: no dialog is in front of it, and they are no shortcut. */
export function onGameKey(listener: (event: KeyboardEvent) => void): void {
  onWindow('keydown', (event) => {
    if (!openDialog() && !event.ctrlKey && !event.metaKey && !event.altKey) listener(event)
  })
}
