// The baseline: an Electron app with one window of the app's size, and one word in it.
const { app, BrowserWindow } = module.require('electron')

app.setPath('userData', process.argv.at(-1) ?? '')
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1366, height: 820, show: false })
  window.once('ready-to-show', () => window.show())
  return window.loadFile(`${__dirname}/blank.html`)
})
