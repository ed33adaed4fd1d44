// A plain Chromium with nothing of Tablebrook in it. The test opens its windows.
import { app, Menu } from 'electron'

Menu.setApplicationMenu(null)
app.on('window-all-closed', () => undefined)
