import { ipcMain } from 'electron'
import { CHANNEL, type Reply } from '../../api/bridge'
import { Problem } from '../../api/problem'
import type { Store } from '../storage/store'
import { isOurPage } from './pages'

/** Answers the pages' calls. The routes' code is most of the main process, and loads while the first page starts. */
export function serveApi(store: Store): void {
  const loading = import('./answer-call')
  ipcMain.handle(CHANNEL, async ({ sender, senderFrame }, route: unknown, input: unknown): Promise<Reply<unknown>> => {
    if (isOurPage(senderFrame?.url ?? '')) return (await loading).answerCall(store, sender, route, input)
    return { ok: false, problem: new Problem('badRequest', { detail: 'unknown sender' }).data }
  })
}
