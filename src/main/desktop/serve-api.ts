import { ipcMain } from 'electron'
import { CHANNEL } from '../../api/bridge'
import type { Store } from '../server/database/store'
import { isOurPage } from './windows'

/** Answers the pages' calls. The store and the code for it load at the first call, so as not to hold up the page. */
export function serveApi(openStore: () => Store | Promise<Store>): void {
  const load = () => Promise.all([import('../server/dispatch'), openStore()])
  let loading: ReturnType<typeof load> | undefined
  ipcMain.handle(CHANNEL, async ({ sender, senderFrame }, route: unknown, inputJson: unknown): Promise<string> => {
    if (!isOurPage(senderFrame?.url ?? '')) throw new Error('Only the pages of Tablebrook may call it')
    const [{ answerCall }, store] = await (loading ??= load())
    return JSON.stringify(await answerCall(store, sender, route, inputJson))
  })
}
