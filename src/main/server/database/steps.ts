import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Store } from './store'

/** A long read, which yields wherever other work may come between: usually after each child. It holds no lock there. */
export type Steps<Result> = Generator<void, Result, void>

/** About as long as saving a move takes. */
const TURN_MS = 4

/** All long reads wait in one queue, so that ten of them hold a move up no longer than one does. */
let lastTurn: Promise<unknown> = Promise.resolve()

/** Runs a read on the thread that saves the moves, and lets those in. Nothing replaces the data meanwhile. */
export function inTurns<Result>(store: Store, steps: Steps<Result>): Promise<Result> {
  return store.mutex.runShared(async () => {
    for (;;) {
      await (lastTurn = lastTurn.then(() => nextTurn()))
      const endMs = performance.now() + TURN_MS
      do {
        const step = steps.next()
        if (step.done) return step.value
      } while (performance.now() < endMs)
    }
  })
}

/** For a thread that has nothing else to do. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** Maps the items, one in each step. */
export function* stepThrough<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Steps<Result[]> {
  const results = []
  for (const item of items) {
    results.push(read(item))
    yield
  }
  return results
}
