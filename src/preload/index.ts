import { contextBridge, ipcRenderer } from 'electron'
import { CHANNEL, type Bridge } from '../api/bridge'

const bridge: Bridge = {
  async call(route: string, input: unknown, form?: 'text') {
    const text = await ipcRenderer.invoke(CHANNEL, route, JSON.stringify(input))
    return form === 'text' ? text : JSON.parse(text)
  },
  on(event, listener) {
    // Electron's own event object stays on this side.
    const passOn = (_: unknown, value: Parameters<typeof listener>[0]) => listener(value)
    ipcRenderer.on(`${CHANNEL}:${event}`, passOn)
    return () => void ipcRenderer.off(`${CHANNEL}:${event}`, passOn)
  },
}

contextBridge.exposeInMainWorld('tablebrook', bridge)
