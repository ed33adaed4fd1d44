import type { Invocation, OptionName } from './arguments'
import type { Session } from './session'

export interface CommandContext {
  invocation: Invocation
  /** The command's FILE, if it takes one. */
  file: string
  /** Opens the data, with its PIN. */
  connect: () => Promise<Session>
}

export interface Command {
  usage: string
  summary: string
  takesFile: boolean
  options: OptionName[]
  /** It serves others until it is stopped, so long work must go to a worker thread. */
  staysOpen?: true
  /**
   * Runs before Electron is ready, which is why it needs no display.
   * A command that needs a window returns the rest of its work, to be done once there can be one.
   */
  run: (context: CommandContext) => Promise<void | WindowWork>
}

export type WindowWork = () => Promise<void>
