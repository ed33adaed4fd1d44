import { answersFile } from '../support/files'
import { expect, test } from './support/app'
import { expectPagesToFit, pagesOf, paperOf, savePdf } from './support/pdf'

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh-Cholmondeley'

/** The fullest page there can be: every fact to 12 missed in several ways. */
function everyMiss(given) {
  const factors = [...Array(13).keys()]
  return factors.flatMap((a) =>
    factors
      .slice(a)
      .flatMap((b) =>
        [
          `recall,${a}x${b},,?`,
          `recall,${a}x${b},,?`,
          `reverse,${a}x${b},155,11`,
          `reverse,${a}x${b},155,11`,
          `recall,${a}x${b},,199`,
          `judge,${a}x${b},${a * b},false`,
          `recall,${a}x${b},,`,
        ].map((rest) => `Otters,${given},${LONG_NAME},2026-03-02T10:00:00Z,quiz,${rest},0,,`),
      ),
  )
}

async function openReports(app, kind) {
  const one = (given, family = '') => `Otters,${given},${family},2026-03-02T10:00:00Z,quiz,recall,7x8,,54,0,,`
  const others = Array.from({ length: 36 }, (_, index) => one(`Pupil ${index}`))
  const rows = [...everyMiss(LONG_NAME), one('李伟'), one('نور', 'حداد'), ...others]
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFile(...rows))).stderr).toBe('')
  await app.launch()
  const [{ id: classId }] = await app.call('classes.list')
  await app.call('students.add', {
    classId,
    students: [
      { given: 'Sam', family: '' },
      { given: 'Sam', family: '' },
    ],
  })
  await app.reload(`/desk/${classId}/reports?kind=${kind}`)
  return app.page
}

test('each child gets one page on A4 and on Letter, whatever their name and however much they missed', async ({
  app,
}) => {
  const page = await openReports(app, 'students')
  for (const [paper, size] of [
    ['A4', 'A4'],
    ['Letter', 'letter'],
  ]) {
    await app.button(paper).click()
    await expect(page.getByText('41 pages')).toBeVisible()
    await expectPagesToFit(app, '.map, .grid, .beside, td')
    const path = await savePdf(app, `${paper}.pdf`)
    const pages = pagesOf(path)
    expect([pages.length, paperOf(path)]).toEqual([41, size])
    expect(pages.filter((text) => /Sam \(\w+\)/.test(text))).toHaveLength(2)
    expect(pages.find((text) => text.includes('李伟'))).toContain('7 × 8: right 0 of 1 said 54')
    expect(pages.filter((text) => /نور|رون/.test(text))).toHaveLength(1)
    expect(pages.find((text) => text.includes('Wolfeschlegel'))).toMatch(/Facts to work on the first \d+ of 91/)
  }
})

test('the class overview lists every child once, and one child’s report is one page', async ({ app }) => {
  const page = await openReports(app, 'class')
  for (const paper of ['A4', 'Letter']) {
    await app.button(paper).click()
    await expectPagesToFit(app, '.map, .grid, .beside, td')
  }
  const pages = pagesOf(await savePdf(app, 'class.pdf'))
  expect(pages).toHaveLength(await page.locator('.sheet').count())
  expect(pages.join(' ').match(/Pupil \d+/g)).toHaveLength(36)

  await app.link('Who missed what').click()
  await app.link('Pupil 7').click()
  await app.button('Report').click()
  expect(pagesOf(await savePdf(app, 'one.pdf'))).toEqual([
    expect.stringContaining('Pupil 7 got 0 of 1 answer right from memory, and would gain most from practising 7 × 8.'),
  ])
})

test('printing sends the chosen paper; a cancelled print is no failure, and a failed save names its cause', async ({
  app,
}) => {
  const page = await app.launch()
  await app.button('Look at a sample class').click()
  await app.link('Print').click()
  await app.link('Progress report').click()
  await app.button('Some children').click()
  await page.getByLabel('Dev Raman').check()
  await app.button('Letter').click()
  // A stand-in for the system's print dialog, which first cancels and then prints.
  await app.electron.evaluate(({ app: electronApp }) => {
    globalThis.printed = []
    electronApp.on('web-contents-created', (_event, contents) => {
      contents.print = async ({ pageSize }, done) => {
        globalThis.printed.push([
          pageSize,
          await contents.executeJavaScript('document.querySelectorAll(".sheet").length'),
        ])
        done(globalThis.printed.length > 1, 'Print job canceled')
      }
    })
  })
  await app.button('Print').click()
  await app.button('Print').click()
  await expect(page.getByText('The pages have gone to the printer.')).toBeVisible()
  expect(await app.electron.evaluate(() => globalThis.printed)).toEqual([
    ['Letter', 1],
    ['Letter', 1],
  ])

  await app.willSaveAs('no-such-folder/report.pdf')
  await app.button('Save as PDF').click()
  await expect(page.getByRole('alert')).toContainText('report.pdf cannot be written: there is no such file or folder.')
})
