import { shallowRef, watchEffect, type ShallowRef } from 'vue'

/** What `load` gives, or null until then. It runs again when anything that it read before its first `await` changes. */
export function useLoaded<Value>(load: () => Promise<Value>): ShallowRef<Value | null> {
  const value = shallowRef<Value | null>(null)
  watchEffect(async (onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    const loaded = await load()
    if (!isStale) value.value = loaded
  })
  return value
}
