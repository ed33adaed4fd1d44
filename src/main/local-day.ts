/** The day on this PC's calendar, as `2026-03-31`. */
export function localDay(timeMs: number): string {
  const offsetMs = new Date(timeMs).getTimezoneOffset() * 60_000
  return new Date(timeMs - offsetMs).toISOString().slice(0, 10)
}
