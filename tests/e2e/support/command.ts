import { execFile } from 'node:child_process'
import { withoutBlankLine } from '../../support/output'
import { electronArguments, electronProgram } from './app'

export const commandLine = (dataDir, args) => [
  electronProgram,
  ...electronArguments,
  '--log-level=3',
  ...args,
  '--data-dir',
  dataDir,
]

/** Runs a command straight in Electron, while the test goes on. */
export function command(dataDir, args, env = {}, cwd = undefined) {
  const [program, ...rest] = commandLine(dataDir, args)
  return new Promise((resolve) =>
    execFile(
      program,
      rest,
      { cwd, env: { ...process.env, DISPLAY: '', FORCE_COLOR: undefined, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout: withoutBlankLine(stdout), stderr }),
    ),
  )
}
