import type { Events } from './events'
import type { ProblemData } from './problem'
import type { Input, Output, RouteName } from './routes'

export const CHANNEL = 'tablebrook'

export type Reply<Value> = { ok: true; value: Value } | { ok: false; problem: ProblemData }

/** All that the preload gives the page, as `window.tablebrook`. */
export interface Bridge {
  call<Name extends RouteName>(route: Name, input: Input<Name>): Promise<Reply<Output<Name>>>
  /** Leaves the reply as JSON. Electron takes many times longer to hand the page a class's figures as objects. */
  call<Name extends RouteName>(route: Name, input: Input<Name>, form: 'text'): Promise<string>
  /** Gives a function that stops the listening. */
  on<Name extends keyof Events>(event: Name, listener: (value: Events[Name]) => void): () => void
}
