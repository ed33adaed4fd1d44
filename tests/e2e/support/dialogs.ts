import type { App } from './app'

/** Answers the system's dialog for opening a file or folder, which no test can click. */
export function willChoose(app: App, path) {
  return app.electron.evaluate(async ({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
  }, path)
}

/** Answers the system's print dialog, once it is asked for. Gives a function that lists the page headings of each job so far. */
export async function willPrint(app: App) {
  await app.electron.evaluate(async ({ app: electronApp }) => {
    globalThis.printed = []
    electronApp.on('web-contents-created', (_event, contents) => {
      contents.print = async (_options, done) => {
        const headings = '[...document.querySelectorAll(".sheet h2")].map((heading) => heading.textContent)'
        globalThis.printed.push(await contents.executeJavaScript(headings))
        done(true, '')
      }
    })
  })
  return () => app.electron.evaluate(async () => globalThis.printed)
}
