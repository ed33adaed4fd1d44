import { onBeforeUnmount, onWatcherCleanup, watch } from 'vue'

export interface Appointment {
  afterMs: number
  run: () => unknown
}

/** Keeps the appointment that `next` gives. A new one replaces it and starts the wait again, and null cancels it. */
export function useAppointment(next: () => Appointment | null): void {
  watch(
    next,
    (appointment) => {
      if (!appointment) return
      const timer = window.setTimeout(appointment.run, appointment.afterMs)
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
