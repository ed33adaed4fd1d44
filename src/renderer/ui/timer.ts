import { onBeforeUnmount, onWatcherCleanup, watch } from 'vue'

export interface Timeout {
  afterMs: number
  run: () => unknown
}

/** Sets the timeout that `next` gives. A new one replaces it and starts the wait again, and null cancels it. */
export function useTimeout(next: () => Timeout | null): void {
  watch(
    next,
    (timeout) => {
      if (!timeout) return
      const timer = window.setTimeout(timeout.run, timeout.afterMs)
      onWatcherCleanup(() => window.clearTimeout(timer))
    },
    { immediate: true },
  )
}

/** Runs once the next frame is drawn, so that it never holds up a key press. */
export function afterNextFrame(run: () => unknown): void {
  requestAnimationFrame(() => setTimeout(run, 20))
}

/** Counts ticks and never reads a clock, so a PC that sleeps loses no time. */
export function onEverySecond(tick: () => unknown): void {
  const ticker = window.setInterval(tick, 1000)
  onBeforeUnmount(() => window.clearInterval(ticker))
}
