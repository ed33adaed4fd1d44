// Loaded into the app's main process by reports.ts. Prints the milliseconds that each job took in each round.
const { readFileSync, writeSync } = process.getBuiltinModule('node:fs')
const { app, dialog } = module.require('electron')

/** @type {{ jobs: object[], rounds: number, filePath: string }} */
const { jobs, rounds, filePath } = JSON.parse(readFileSync(process.env.TABLEBROOK_PRINT_PLAN ?? '', 'utf8'))

process.argv.splice(process.argv.indexOf('--require'), 2)
dialog.showSaveDialog = async () => ({ canceled: false, filePath })

/**
 * @param {import('electron').WebContents} page
 * @param {object} job
 */
async function timeJob(page, job) {
  const start = performance.now()
  const reply = await page.executeJavaScript(`tablebrook.call('print.toPdf', ${JSON.stringify({ job, fileName: '' })})`)
  if (!reply.ok) throw new Error(JSON.stringify(reply.problem))
  return performance.now() - start
}

/** @param {import('electron').WebContents} page */
async function timeInTurns(page) {
  const times = jobs.map(() => /** @type {number[]} */ ([]))
  for (let round = 0; round < rounds; round += 1)
    for (const [index, job] of jobs.entries()) times[index]?.push(await timeJob(page, job))
  writeSync(1, JSON.stringify(times))
}

app.once('web-contents-created', (/** @type {unknown} */ _event, /** @type {import('electron').WebContents} */ page) =>
  page.once('did-finish-load', () =>
    timeInTurns(page).then(
      () => app.exit(0),
      (error) => {
        console.error(error)
        app.exit(1)
      },
    ),
  ),
)
