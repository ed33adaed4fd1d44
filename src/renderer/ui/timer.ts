import { onWatcherCleanup, watch } from 'vue'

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
