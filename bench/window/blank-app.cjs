// The baseline: an Electron app with one window of the app's size, and one word in it.
const electron = require('electron')
const { app, BrowserWindow } = electron

app.setPath('userData', process.argv.at(-1) ?? '')
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1366, height: 820, show: false })
  window.once('ready-to-show', () => window.show())
  return window.loadFile(require.resolve('./blank.html'))
})
