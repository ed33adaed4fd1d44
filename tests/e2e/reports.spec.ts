import { existsSync } from 'node:fs'
import { expect, test, type App } from './support/app'
import { expectPagesToFit, pagesOf, paperOf, savePdf } from './support/pdf'
import { LONG_NAME, openBusyClass, openPrintTab } from './support/print-class'
import { expectAccessible } from './support/screen'

/** Text is read back in the order in which it was drawn, which for Arabic may be either. */
const NOOR = /نور|رون/

const pageOf = (pages, name) => pages.find((text) => text.match(name))

async function openPrintout(app: App, name, pageCount) {
  await app.goTo('Print')
  await app.link(name).click()
  await expect(app.page.getByRole('status').filter({ hasText: /pages?$/ })).toHaveText(pageCount)
}

/** Letter is the shorter and A4 the narrower, so a page must be tried on both. It ends on A4. */
async function expectToFitBothPapers(app: App, parts) {
  for (const paper of ['Letter', 'A4']) {
    await app.button(paper).click()
    await app.page.locator(`.sheet.${paper.toLowerCase()}`).first().waitFor()
    await expectPagesToFit(app, parts)
  }
}

test('every printout for forty children, whatever their names and however much they missed', async ({ app }) => {
  const classId = await openPrintTab(app)
  const { page } = app
  const [{ students }] = await app.call('classes.list')
  const idsOf = (...names) => students.filter(({ given }) => names.includes(given)).map(({ id }) => id)
  const someHardCases = `/desk/${classId}/reports?studentIds=${idsOf(LONG_NAME, 'Ada', '李伟', 'Sam')}`

  await test.step('comments are written in a row, and outlive a power cut', async () => {
    await expectAccessible(app)
    await app.reload(`${someHardCases}&kind=students`)
    await app.button('Write comments').click()
    await expect(page.getByRole('textbox', { name: 'Ada Byron' })).toBeFocused()
    await page.keyboard.type('Super!')
    await page.keyboard.press('Tab')
    await page.keyboard.insertText('Welcome to the class.')
    await page.getByRole('textbox', { name: LONG_NAME }).fill('很'.repeat(405))
    await expect(page.getByText('5 characters too many: the report will cut it short')).toBeVisible()
    await expect(page.getByText(/^Saved /)).toHaveCount(3)
    await expectAccessible(app)
    await app.kill()

    await app.launch()
    await app.reload(`${someHardCases}&kind=students`)
    await expect(app.page.getByText('3 of 5 written')).toBeVisible()
    await expect(app.page.getByText('1 comment is too long, and will be cut short.')).toBeVisible()
    await expectAccessible(app)
  })

  await test.step('each child’s report is one page', async () => {
    await app.page.getByLabel('School’s name').fill('Willowbank School')
    await expectToFitBothPapers(app, '.map, .beside')
    await app.button('Letter').click()
    await app.button('Whole class').click()
    await expect(app.page.getByText('40 pages')).toBeVisible()
    expect(await app.page.locator('.sheet').count(), 'pages drawn in the preview').toBeLessThan(10)

    const path = await savePdf(app, 'reports.pdf')
    const pages = pagesOf(path)
    expect([pages.length, paperOf(path)]).toEqual([40, 'letter'])
    expect(pageOf(pages, 'Ada Byron')).toMatch(
      /Willowbank School .* Ada knows every times table from 2 to 10\. .* 45 secure .* From the teacher written .* Super!/,
    )
    expect(pageOf(pages, 'Pupil 7 ')).toMatch(/Pupil 7 has made a start\. .* 7 × 8 = 56 right 0 of 1 /)
    expect(pageOf(pages, 'Pupil 7 ')).not.toMatch(/From the teacher|said 54|got 0/)
    expect(pageOf(pages, '李伟')).toContain('knows the 7 times table.')
    expect(pages.filter((text) => /Sam \(\w+\).*Sam has not answered any questions/.test(text))).toHaveLength(2)
    expect(pageOf(pages, LONG_NAME)).toMatch(/Facts to work on the first 6 of 90/)
    expect(pageOf(pages, LONG_NAME).match(/很/g)).toHaveLength(399)
  })

  await test.step('the sections that she switches on make a second page', async () => {
    await app.reload(`/desk/${classId}/reports?kind=students&studentIds=${idsOf(LONG_NAME, 'نور', '李伟')}`)
    for (const name of ['Wrong answers', 'Other slips', 'Card and dice games'])
      await app.page.getByRole('switch', { name }).click()
    await expect(app.page.getByText('6 pages')).toBeVisible()
    await expectToFitBothPapers(app, '.map, .beside')
    const backs = pagesOf(await savePdf(app, 'closer.pdf')).filter((_, index) => index % 2 === 1)
    expect(pageOf(backs, NOOR)).toMatch(
      /7 × 8: right 0 of 3 said 54.*Gives 54 for 7 × 8 \(3 of 3 misses\): that is 6 × 9/,
    )
    expect(pageOf(backs, LONG_NAME)).toMatch(/Adds the numbers.*Other slips.*With the answer on show/)
  })

  await test.step('the head’s page names no child', async () => {
    await openPrintout(app, 'Page for the head', '1 page')
    await expectToFitBothPapers(app, 'td, th')
    await expectAccessible(app)
    const [text] = pagesOf(await savePdf(app, 'school.pdf'))
    expect(text).toMatch(/Willowbank School 1 class, 40 children .* Otters 0.3 \+0.3 /)
    expect(text).not.toMatch(/Pupil|Ada|Sam/)
  })

  await test.step('the overview has the class’s figures, and lists every child once', async () => {
    await openPrintout(app, 'Class overview', /\d pages/)
    await expectToFitBothPapers(app, '.map, .grid, .beside, td, section')
    await expectAccessible(app)
    const path = await savePdf(app, 'class.pdf')
    const [glance, ...list] = pagesOf(path)
    expect([list.length + 1, paperOf(path)]).toEqual([await app.page.locator('.sheet').count(), 'A4'])
    expect(glance).toContain('40 children')
    expect(glance).toMatch(/7 × 8 = 56 7 of 51 54 \(34 children\); 15 \(1 child\) 35 children/)
    expect(glance).toContain(`Adds the numbers: ${LONG_NAME}`)
    expect(list.join(' ').match(/Pupil \d+/g)).toHaveLength(33)
    for (const name of [NOOR, /李伟/, /Wolfeschlegel/]) expect(list.filter((text) => name.test(text))).toHaveLength(1)
  })

  await test.step('a note for home is true of its child, and names no other', async () => {
    await app.reload(`${someHardCases}&kind=home`)
    await expectToFitBothPapers(app, '.practise li, .words')
    await expectAccessible(app)
    await app.button('Whole class').click()
    const pages = pagesOf(await savePdf(app, 'home.pdf'))
    const names = /Pupil \d+|Ada Byron|Ivo|Sam \(|李伟|نور|رون|Wolfe/g
    expect(pages.map((text) => new Set(text.match(names)).size)).toEqual(Array(40).fill(1))
    expect(pageOf(pages, 'Ada')).toMatch(/Got 90 of 90 answers right.*Already secure/)
    expect(pageOf(pages, 'Sam')).toMatch(
      /Getting started .*has not answered any times-table questions.* 2 × 2 = 4 Not asked/,
    )
    expect(pageOf(pages, NOOR)).toMatch(/Has had a go at 3 questions.* 7 × 8 = 56 So far, right 0 of 3 .*Kingfisher/)
    expect(pageOf(pages, '李伟')).toContain('Knows the whole 7 times table.')
  })

  await test.step('a table certificate goes only to those who know all of it', async () => {
    await openPrintout(app, 'Table certificate', '2 pages')
    await expectToFitBothPapers(app, '.words')
    await expectAccessible(app)
    expect(pagesOf(await savePdf(app, 'tables.pdf'))).toEqual([
      expect.stringMatching(/Ada Byron You know every times table from 2 to 10!/),
      expect.stringMatching(/李伟 You know your 7 times table!.* Every fact from 7 × 2 to 7 × 10/),
    ])
    await app.page.getByRole('combobox', { name: 'Table' }).selectOption('11 times table (0)')
    await expect(app.page.getByText('None of these children knows every fact of that table yet.')).toBeVisible()
    await expect(app.button('Print')).toBeDisabled()
  })

  await test.step('a certificate for effort has the child’s own counts', async () => {
    await openPrintout(app, 'Effort certificate', '4 pages')
    await expectToFitBothPapers(app, '.words')
    await expectAccessible(app)
    const pages = pagesOf(await savePdf(app, 'effort.pdf'))
    expect(pages).toHaveLength(4)
    expect(pageOf(pages, '李伟')).toContain('19 questions answered 9 facts practised 1 tricky fact put right')
    expect(pageOf(pages, LONG_NAME)).toContain('91 facts practised')
  })
})

test('the overview still fits its pages when every child has over a thousand answers', async ({ app }) => {
  await openBusyClass(app)
  await openPrintout(app, 'Class overview', /\d pages/)
  await expectToFitBothPapers(app, '.map, .grid, .beside, td, section')
  await expect(app.page.locator('.sheet .score').first()).toHaveText(/^1\D035 of 1\D036$/)
})

test('a job can be cancelled at any stage, and a failed save names its cause', async ({ app }) => {
  const page = await app.launch()
  await app.button('Look at a sample class').click()
  await openPrintout(app, 'Progress report', /\d+ pages/)
  await app.button('Some children').click()
  await expect(page.getByText('Tick the children to print for.')).toBeVisible()
  await page.getByRole('checkbox', { name: 'Dev Raman' }).check()
  await page.getByRole('switch', { name: 'With a page on division' }).click()
  await app.button('Letter').click()

  // Stand-ins for a PDF that takes until it is told, and for the system's print dialog, which first cancels and then prints.
  await app.electron.evaluate(async ({ app: electronApp }) => {
    globalThis.printed = []
    const slowPdf = new Promise((resolve) => (globalThis.finishPdf = () => resolve(Buffer.from('%PDF'))))
    electronApp.once('web-contents-created', (_event, contents) => {
      contents.printToPDF = () => {
        globalThis.isMakingPdf = true
        return slowPdf
      }
    })
    electronApp.on('web-contents-created', (_event, contents) => {
      contents.print = async ({ pageSize }, done) => {
        const names = await contents.executeJavaScript('[...document.querySelectorAll("h2")].map((h) => h.textContent)')
        globalThis.printed.push([pageSize, ...names])
        done(globalThis.printed.length > 1, 'Print job canceled')
      }
    })
  })

  const path = await app.willSaveAs('cancelled.pdf')
  await app.button('Save as PDF').click()
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '0.6')
  await expect.poll(() => app.electron.evaluate(async () => globalThis.isMakingPdf)).toBe(true)
  await expectAccessible(app)
  await app.button('Cancel').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  // Closing the window under an unfinished PDF would hang every later one.
  const windowCount = () => app.electron.evaluate(async ({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
  expect(await windowCount()).toBe(2)
  await app.electron.evaluate(async () => globalThis.finishPdf())
  await expect.poll(windowCount).toBe(1)
  expect(existsSync(path)).toBe(false)

  for (const jobs of [1, 2]) {
    await expect(app.button('Print')).toBeEnabled()
    await app.button('Print').click()
    await app.button('Use the system’s dialog').click()
    await expect.poll(() => app.electron.evaluate(async () => globalThis.printed.length)).toBe(jobs)
  }
  await expect(page.getByText('The pages have gone to the printer.')).toBeVisible()
  expect(await app.electron.evaluate(async () => globalThis.printed)).toEqual(Array(2).fill(['Letter', 'Dev Raman']))

  await app.willSaveAs('no-such-folder/report.pdf')
  await app.button('Save as PDF').click()
  await expect(page.getByRole('alert')).toContainText('report.pdf cannot be written: there is no such file or folder.')
})
