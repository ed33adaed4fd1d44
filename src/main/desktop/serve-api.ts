import { ipcMain, shell, type WebContents } from 'electron'
import { CHANNEL } from '../../api/bridge'
import type { OwnWindow } from '../server/caller'
import type { Desktop } from '../server/desktop'
import { dispatch } from '../server/dispatch'
import type { Server } from '../server/server'
import { tell } from './events'
import { askWhatToOpen, askWhereToSave, choosePath } from './file-dialogs'
import { listPrinters, printoutOn, sendToPrinter, writePdf } from './printing'
import { projectorFor } from './projector'
import { isOurPage } from './windows'

function desktopFor(page: WebContents): Desktop {
  return {
    askWhereToSave: (name, type) => askWhereToSave(page, name, type),
    askWhatToOpen: (type) => askWhatToOpen(page, type),
    choosePath: (question) => choosePath(page, question),
    showInFolder: (path) => shell.showItemInFolder(path),
    writePdf,
    listPrinters: () => listPrinters(page),
    sendToPrinter,
    projector: projectorFor(page),
    printout: printoutOn(page),
  }
}

/** Makes each of the app's windows a caller, and passes its calls on. They cross as JSON, as a browser's would. */
export function serveApi(server: Server): void {
  const callers = new WeakMap<WebContents, OwnWindow>()
  // The projector's window takes its keys from the teacher's keyboard, so a game there locks her desk too.
  const lock = server.newLock()

  function connect(page: WebContents): OwnWindow {
    const desktop = desktopFor(page)
    const caller = server.connect<OwnWindow>({
      kind: 'window',
      lock,
      desktop,
      tell: (event, value) => tell(page, event, value),
    })
    callers.set(page, caller)
    page.once('destroyed', () => server.disconnect(caller))
    page.on('did-navigate', () => server.forgetPage(caller)).on('render-process-gone', () => server.forgetPage(caller))
    return caller
  }

  ipcMain.handle(CHANNEL, async ({ sender, senderFrame }, route: unknown, inputJson: unknown): Promise<string> => {
    if (!isOurPage(senderFrame?.url ?? '')) throw new Error('Only the pages of Tablebrook may call it')
    const input: unknown = typeof inputJson === 'string' ? JSON.parse(inputJson) : undefined
    return JSON.stringify(await dispatch(server, callers.get(sender) ?? connect(sender), route, input))
  })
}
