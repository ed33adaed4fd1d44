/**
 * SQLite waits for a lock by blocking its thread, which would freeze the window. So while another thread writes, the
 * main thread waits here instead.
 */
export class Mutex {
  private last: Promise<unknown> | null = null

  /** Starts the work once all earlier work has ended. */
  runExclusive<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = (this.last ?? Promise.resolve()).then(work)
    const release = () => void (this.last === turn && (this.last = null))
    const turn: Promise<void> = result.then(release, release)
    this.last = turn
    return result
  }

  async whenFree(): Promise<void> {
    while (this.last) await this.last
  }
}
