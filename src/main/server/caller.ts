import type { Events } from '../../api/events'
import type { Desktop } from './desktop'
import type { DeskLock } from './lock/desk-lock'

export type Tell = <Name extends keyof Events>(event: Name, value: Events[Name]) => void

/** A browser in the room. It is a guest until it has seated some children. */
export interface RoomScreen {
  kind: 'room'
  tell: Tell
  classId: string
  studentIds: readonly string[]
}

/** One of the app's own windows. Those that share a keyboard share a lock. */
export interface OwnWindow {
  kind: 'window'
  tell: Tell
  lock: DeskLock
  desktop: Desktop
}

export interface CommandLine {
  kind: 'command'
  tell: Tell
  lock: DeskLock
  /** Writes to the command's output, and resolves once there is room for more. */
  print: (text: string) => Promise<void>
}

/** Who a call comes from. Each way in makes its own callers, so no call can claim to be another's. */
export type Caller = RoomScreen | OwnWindow | CommandLine

/** State that a feature keeps for each caller or server. It is made at its first use, and goes with its owner. */
export function keptFor<Owner extends object, State>(fresh: () => State): (owner: Owner) => State {
  const states = new WeakMap<Owner, State>()
  return (owner) => {
    const state = states.get(owner) ?? fresh()
    states.set(owner, state)
    return state
  }
}
