/**
 * SQLite waits for a lock by blocking its thread, which would freeze the window. So while another thread writes, the
 * main thread waits here instead.
 */
export class Mutex {
  private last: Promise<unknown> | null = null
  private readonly shared = new Set<Promise<unknown>>()

  /** Starts the work once all earlier work has ended. */
  runExclusive<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = Promise.allSettled([this.last, ...this.shared]).then(work)
    const release = () => void (this.last === turn && (this.last = null))
    const turn: Promise<void> = result.then(release, release)
    this.last = turn
    return result
  }

  /** For a long read, which calls need not wait for. Exclusive work does, so this work must never wait for that. */
  async runShared<Result>(work: () => Promise<Result>): Promise<Result> {
    while (this.last) await this.last
    const result = work()
    this.shared.add(result)
    return result.finally(() => this.shared.delete(result))
  }

  async whenFree(): Promise<void> {
    while (this.last) await this.last
  }
}
