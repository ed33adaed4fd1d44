import { app } from 'electron'
import { exportAnswersCommand, importAnswersCommand } from './answers'
import { usageProblem, type Invocation } from './arguments'
import type { Command, WindowWork } from './command'
import { backupCommand, mergeCommand } from './copies'
import { printResult } from './output'
import { replayCommand } from './replay'
import { reportCommand } from './report'
import { roomCommand } from './room'
import { importRosterCommand, readRosterCommand } from './roster'
import { openSession } from './session'
import { syncCommand } from './sync'

const COMMANDS = new Map<string, Command>([
  ['read-roster', readRosterCommand],
  ['import-roster', importRosterCommand],
  ['import-answers', importAnswersCommand],
  ['export-answers', exportAnswersCommand],
  ['report', reportCommand],
  ['backup', backupCommand],
  ['merge', mergeCommand],
  ['sync', syncCommand],
  ['room', roomCommand],
  ['replay', replayCommand],
])

const BRINGING_DATA = [importRosterCommand, importAnswersCommand, mergeCommand, syncCommand]

const HELP = `Usage: tablebrook [COMMAND] [--data-dir DIR]

${[...COMMANDS.values()].map(({ usage, summary }) => `  ${usage}\n      ${summary}`).join('\n')}

With no command, the window opens. --data-dir chooses the data folder.
If the data has a teacher's PIN, commands take it from the environment variable TABLEBROOK_PIN.
merge takes the PIN of the other copy from TABLEBROOK_COPY_PIN.
sync takes the server's address from TABLEBROOK_SERVER, or else uses the one saved at the desk.
`

export async function runCommand(invocation: Invocation): Promise<void | WindowWork> {
  const { words, options, unknownOptions } = invocation
  const [name, ...files] = words
  if (options.help !== undefined || name === 'help') return printResult(HELP)
  if (options.version !== undefined) return printResult(`${app.getVersion()}\n`)

  const command = COMMANDS.get(name ?? '')
  if (!command) {
    const fault = name ? `There is no command "${name}"` : 'No command was given'
    throw usageProblem(`${fault}; the commands are ${[...COMMANDS.keys()].join(', ')}`)
  }
  const allowed: string[] = [...command.options, 'data-dir']
  const [stray] = [
    ...unknownOptions,
    ...Object.keys(options)
      .filter((option) => !allowed.includes(option))
      .map((option) => `--${option}`),
  ]
  if (stray) throw usageProblem(`${name} has no option ${stray}; use: ${command.usage}`)
  if (files.length !== Number(command.takesFile)) {
    throw usageProblem(`${name} takes ${command.takesFile ? 'one file' : `no "${files[0]}"`}; use: ${command.usage}`)
  }
  const connect = () => openSession({ mayRefill: BRINGING_DATA.includes(command), staysOpen: command.staysOpen })
  return command.run({ invocation, file: files[0] ?? '', connect })
}
