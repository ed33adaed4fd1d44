import { execFileSync } from 'node:child_process'
import { answers, answersFileOf, ALL, child } from '../support/claims-model'
import { expect, test as base, type App } from './support/app'
import { hasCups, startCups } from './support/cups'
import { skipUnless } from './support/needs'
import { pagesOf } from './support/pdf'
import { expectAccessible } from './support/screen'

const test = base.extend({
  async cups({ app }, use) {
    skipUnless(hasCups(), 'CUPS')
    const cups = await startCups()
    app.services.CUPS_SERVER = cups.socket
    await use(cups)
    await cups.stop()
  },
})

const NAMES = ['Ada', 'Ben', 'Cy']

async function openClass(app: App) {
  const children = NAMES.map((name) => child(name, answers(ALL, [1, 2])))
  app.cli('import-answers', app.folder.write('answers.csv', answersFileOf(children)))
  await app.launch()
  const [{ id }] = await app.call('classes.list')
  const dialog = app.page.getByRole('dialog')
  return {
    dialog,
    async ask(kind, paper) {
      await app.reload(`/desk/${id}/reports?kind=${kind}`)
      await app.button(paper).click()
      await app.page.locator(`.print-panel .sheet.${paper.toLowerCase()}`).first().waitFor()
      await app.button('Print').click()
    },
    print: () => dialog.getByRole('button', { name: 'Print', exact: true }).dblclick(),
  }
}

/** The paper in points, and whether the words run along its long side. */
function sheetOf(path) {
  const [, width, height] = /Page size:\s+(\d+)\S* x (\d+)/.exec(execFileSync('pdfinfo', [path], { encoding: 'utf8' }))
  const picture = execFileSync('pdftotext', ['-bbox', '-l', '1', path, '-'], { encoding: 'utf8' })
  const [, ...box] = /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">Tablebrook/.exec(picture).map(Number)
  const isTurned = /Page rot:\s+(90|270)/.test(execFileSync('pdfinfo', [path], { encoding: 'utf8' }))
  const runsAcross = box[2] - box[0] > box[3] - box[1] !== isTurned
  const sides = [Number(width), Number(height)]
  return {
    size: sides.toSorted((one, other) => one - other).join('x'),
    isLandscape: runsAcross === sides[0] > sides[1],
  }
}

/** Notes what Electron is asked to print with, and lets the job go on. */
async function watchOptions(app: App) {
  await app.electron.evaluate(async ({ app: electronApp }) => {
    electronApp.on('web-contents-created', (_event, contents) => {
      const print = contents.print.bind(contents)
      contents.print = (options, done) => {
        globalThis.lastAsked = { ...options }
        print(options, done)
      }
    })
  })
  return () => app.electron.evaluate(async () => globalThis.lastAsked)
}

const ownersOf = (path) => pagesOf(path).map((text) => NAMES.find((name) => text.includes(name)) ?? 'blank')

test('she picks the printer, copies and sides, and CUPS gets the right pages', async ({ app, cups }) => {
  const { dialog, ask, print } = await openClass(app)
  const { page } = app
  const lastAsked = await watchOptions(app)

  await test.step('with no printer, she is told, and can look again', async () => {
    await ask('students', 'A4')
    await expect(dialog.getByRole('alert')).toContainText('This PC has no printer set up')
    for (const name of ['Library', 'Office']) cups.addPrinter(name)
    await app.button('Look again').click()
    await expect(dialog.getByRole('status')).toHaveText('Choose a printer.')
    await expectAccessible(app)
  })

  await test.step('two copies on one side, pressed twice, are one job', async () => {
    await dialog.getByLabel('Printer').selectOption('Office')
    await dialog.getByLabel('Copies').fill('0')
    await expect(dialog.getByRole('status')).toHaveText('Type a number of copies from 1 to 99.')
    await dialog.getByLabel('Copies').fill('2')
    await print()
    const { printer, options, path } = await cups.nextJob()
    expect([printer, ownersOf(path)]).toEqual(['Office', [...NAMES, ...NAMES]])
    expect(sheetOf(path)).toEqual({ size: '595x842', isLandscape: false })
    expect(options).toContain('Duplex=None')
    await expect(page.getByText('The pages have gone to the printer.')).toBeVisible()
  })

  await test.step('on both sides, no two children share a sheet', async () => {
    await app.call('settings.setForTeacher', { reportSections: ['wrongAnswers'] })
    const [{ id: classId, deck, students }] = await app.call('classes.list')
    await app.call('students.setOwnSet', { studentId: students[1].id, ownSet: { ...deck, withDivision: true } })
    const division =
      'class,given,family,time,activity,kind,fact,answer,correct\nOtters,Ben,,2026-03-03T12:00Z,quiz,divide,7x8,8,1'
    app.cli('import-answers', app.folder.write('division.csv', division))
    expect(await app.call('progress.hasDivided', { classId })).toBe(true)
    await ask('students', 'Letter')
    await expect(dialog.getByLabel('Printer')).toHaveValue('Office')
    await expect(dialog.getByLabel('Copies')).toHaveValue('2')
    await dialog.getByLabel('Copies').fill('1')
    await app.button('Both sides').click()
    await expect(dialog.getByRole('status')).toContainText('4 sheets of paper')
    await print()
    const { options, path } = await cups.nextJob()
    expect(ownersOf(path)).toEqual(['Ada', 'Ada', 'Ben', 'Ben', 'Ben', 'blank', 'Cy', 'Cy'])
    expect(await lastAsked()).toMatchObject({ pageSize: 'Letter', duplexMode: 'longEdge' })
    // Electron 41.1 drops both options from a job with no dialog. Later versions are mended.
    const dropsOptions = await app.electron.evaluate(async () => process.versions.electron.startsWith('41.1.'))
    expect(sheetOf(path)).toEqual({ size: dropsOptions ? '595x842' : '612x792', isLandscape: false })
    expect(options).toContain(dropsOptions ? 'Duplex=None' : 'Duplex=DuplexNoTumble')
  })

  await test.step('certificates lie on their side, each on its own sheet', async () => {
    await ask('tableCertificate', 'A4')
    await expect(dialog.getByRole('status')).toContainText('Each of these pages needs a sheet to itself.')
    await print()
    const { options, path } = await cups.nextJob()
    expect(pagesOf(path)).toHaveLength(3)
    expect(sheetOf(path)).toEqual({ size: '595x842', isLandscape: true })
    expect(options).toContain('Duplex=None')
  })

  await test.step('a printer that has gone is named', async () => {
    await ask('home', 'A4')
    await expect(dialog.getByLabel('Printer')).toHaveValue('Office')
    cups.admin('lpadmin', '-x', 'Office')
    await print()
    await expect(page.getByText('This PC can no longer find the printer "Office"')).toBeVisible()
    await app.button('Print').click()
    await expect(dialog).toContainText('The printer that you used last, “Office”, cannot be found.')
    expect(cups.jobCount()).toBe(3)
  })
})
