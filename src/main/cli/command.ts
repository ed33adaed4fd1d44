import { findClassNamed, listClasses, type ClassDetails } from '../server/school/classes'
import type { Store } from '../server/database/store'
import { usageProblem, type Invocation, type OptionName } from './arguments'

export interface CommandContext {
  invocation: Invocation
  /** The command's FILE, if it takes one. */
  file: string
  openStore: () => Store
}

export interface Command {
  usage: string
  summary: string
  takesFile: boolean
  options: OptionName[]
  /**
   * Runs before Electron is ready, which is why it needs no display.
   * A command that needs a window returns the rest of its work, to be done once there can be one.
   */
  run: (context: CommandContext) => Promise<void | WindowWork>
}

export type WindowWork = () => Promise<void>

export function requireClassNamed(store: Store, name: string): ClassDetails {
  const found = findClassNamed(store, name)
  if (found) return found
  const names = listClasses(store).map((other) => `"${other.name}"`)
  const others = names.length > 0 ? `the classes are ${names.join(', ')}` : 'this data folder has no classes'
  throw usageProblem(`There is no class called "${name}"; ${others}`)
}
