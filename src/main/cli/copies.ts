import type { Command } from './command'

export const copyCommands: Record<string, Command> = {}
