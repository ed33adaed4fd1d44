// A plain Chromium with nothing of Tablebrook in it. The test opens its windows, or asks for one with --blank.
import { app, BrowserWindow, Menu } from 'electron'

Menu.setApplicationMenu(null)
app.on('window-all-closed', () => undefined)
if (app.commandLine.hasSwitch('blank')) app.on('ready', () => new BrowserWindow().loadURL('about:blank'))
