import { contextBridge, ipcRenderer } from 'electron'
import { CHANNEL, type Bridge } from '../api/bridge'

const bridge: Bridge = { call: (route, input) => ipcRenderer.invoke(CHANNEL, route, input) }

contextBridge.exposeInMainWorld('tablebrook', bridge)
