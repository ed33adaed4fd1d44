import { app } from 'electron'
import { Problem } from '../../api/problem'
import type { Command } from './command'
import { hasDisplay } from './display'
import { addedSentence, counted, printNotice, printSentences } from './output'
import { runAgainOnVirtualDisplay } from './virtual-display'

export const syncCommand: Command = {
  usage: 'sync [--new-server]',
  summary: "Exchanges work with the school's PostgreSQL server",
  takesFile: false,
  options: ['new-server'],
  async run({ invocation, connect }) {
    const { call } = await connect()
    const address = process.env.TABLEBROOK_SERVER?.trim() || null
    const mayBeAnother = invocation.options['new-server'] !== undefined

    async function sync() {
      const { received, sent, news } = await call('command.sync', { address, mayBeAnother })
      await printSentences(
        `Sent ${counted(sent.answers, 'answer')}.`,
        addedSentence(received),
        received.erased > 0 && `Erased, as on another PC: ${counted(received.erased, 'student')}.`,
        received.rows + received.erased + sent.rows === 0 && 'Nothing has changed.',
      )
      for (const { code, values } of news) await printNotice(new Problem(code, values).message)
    }

    if (address) return sync()
    if (!(await call('command.hasServer', undefined))) throw new Problem('commandNeedsServer')
    // The saved password can be read only once Electron is ready, for which Linux needs a display.
    if (!hasDisplay()) return runAgainOnVirtualDisplay()
    return () => app.whenReady().then(sync)
  },
}
