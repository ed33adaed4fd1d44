import type { Seat } from '../../../core/games/players'

export const AWAY_AFTER_MS = 30_000

/** Counts a seat as away once its screen has been gone for half a minute, and until it is back. */
export class Absences {
  private readonly timers = new Map<Seat, NodeJS.Timeout>()
  private readonly longGone = new Set<Seat>()
  private readonly onAway: () => void

  constructor(onAway: () => void) {
    this.onAway = onAway
  }

  has(seat: Seat): boolean {
    return this.longGone.has(seat)
  }

  /** While the whole game stands still nobody is missed, so each half minute starts again afterwards. */
  note(gone: readonly Seat[], isGameRunning: boolean): void {
    for (const seat of this.longGone) if (!gone.includes(seat)) this.longGone.delete(seat)
    for (const [seat, timer] of this.timers) {
      if (isGameRunning && gone.includes(seat)) continue
      clearTimeout(timer)
      this.timers.delete(seat)
    }
    for (const seat of isGameRunning ? gone : []) {
      if (this.timers.has(seat) || this.longGone.has(seat)) continue
      const onDue = () => {
        this.longGone.add(seat)
        this.onAway()
      }
      this.timers.set(seat, setTimeout(onDue, AWAY_AFTER_MS))
    }
  }
}
