import type { Command } from './command'

export const rosterCommands: Record<string, Command> = {}
