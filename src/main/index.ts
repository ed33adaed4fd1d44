import { app } from 'electron'
import { readArguments, usageProblem } from './cli/arguments'
import { hasDisplay } from './cli/display'
import { printNotice } from './cli/output'
import { launchFolder } from './launch-folder'
import { asProblem } from './server/problems'

async function fail(error: unknown): Promise<void> {
  const problem = asProblem(error)
  if (problem.data.code === 'cancelled') return app.exit(0)
  await printNotice(problem.message)
  app.exit(1)
}

async function start(): Promise<void> {
  // The portable program starts in a temporary folder that it then deletes, and is not told where it was run from.
  if (process.env.PORTABLE_EXECUTABLE_DIR) process.chdir(process.env.PORTABLE_EXECUTABLE_DIR)
  const invocation = readArguments(process.argv.slice(1), Boolean(process.defaultApp))
  const { words, options } = invocation
  launchFolder(options['data-dir'])

  const wantsWindow =
    words.length === 0 && !('help' in options || 'version' in options || process.env.TABLEBROOK_NO_WINDOW)
  if (wantsWindow) {
    if (!hasDisplay()) throw usageProblem('There is no display for the window; --help lists what works without one')
    const { openMainWindow } = await import('./desktop/main-window')
    return void openMainWindow().catch(fail)
  }

  const { runCommand } = await import('./cli/run-command')
  const windowWork = await runCommand(invocation)
  if (windowWork) windowWork().then(() => app.exit(0), fail)
  else app.exit(0)
}

// Chromium's remarks on missing desktop services would bury a command's one sentence.
if (!app.commandLine.hasSwitch('enable-logging')) app.commandLine.appendSwitch('log-level', '3')

// Electron looks for a display only once this module has finished, so work that needs a window is not awaited here.
await start().catch(fail)
