import { contextBridge, ipcRenderer } from 'electron'
import { CHANNEL, type Bridge } from '../api/bridge'

const send = (route: string, inputJson: string | undefined): Promise<string> =>
  ipcRenderer.invoke(CHANNEL, route, inputJson)

const listen: Bridge['on'] = (event, listener) => {
  // Electron's own event object stays on this side.
  const passOn = (_: unknown, value: Parameters<typeof listener>[0]) => listener(value)
  ipcRenderer.on(`${CHANNEL}:${event}`, passOn)
  return () => void ipcRenderer.off(`${CHANNEL}:${event}`, passOn)
}

// Electron copies an object to the page one property at a time, so calls cross as JSON, and the page's side reads it.
contextBridge.executeInMainWorld({
  args: [send, listen],
  func: (sendText: typeof send, on: Bridge['on']) => {
    const call: Bridge['call'] = async (route, input) => JSON.parse(await sendText(route, JSON.stringify(input)))
    Object.defineProperty(globalThis, 'tablebrook', { value: Object.freeze({ call, on }) })
  },
})
