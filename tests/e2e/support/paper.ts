import { expect, type App } from './app'
import { Hands } from './hands'
import { pagesOf, savePdf } from './pdf'

const CODE = /\b([A-Z\d]{3}-[A-Z\d]{3})\b/

/** The worksheets among a PDF's pages, as `{ name, code, questions: [{ a, b }] }`. The answer key is left out. */
export function sheetsAmong(pages, className) {
  return pages
    .filter((text) => !text.includes('Answer key'))
    .map((text) => ({
      name: text.slice('Times tables '.length, text.lastIndexOf(className)).trim(),
      code: CODE.exec(text)[1],
      questions: [...text.matchAll(/[A-Z] ?(\d+) × (\d*) ?=(?: (\d+))?/g)].map(([, a, b, product]) => ({
        a: Number(a),
        b: b === '' ? product / a : Number(b),
      })),
    }))
}

/** On the Paper tab: saves what the preview shows, and reads the sheets back from the PDF. */
export async function printSheets(app: App, fileName = 'worksheets.pdf') {
  await app.page.locator('.print-panel .sheet').first().waitFor()
  const className = await app.page.getByRole('heading', { level: 1 }).innerText()
  return sheetsAmong(pagesOf(await savePdf(app, fileName)), className)
}

/**
 * From the Paper tab or the marking page: marks the sheets by keyboard, in order. `mistakesOn(sheet, place)` gives
 * `[{ index, given?: number | 'blank' }]`, or 'absent'. Gives the number of keys pressed, typed answers aside.
 */
export async function markSheets(app: App, sheets, mistakesOn) {
  const { page } = app
  let keyCount = 0
  async function press(key) {
    keyCount += 1
    await page.keyboard.press(key)
  }

  if (!page.url().includes('/mark')) {
    await app.button('Mark').first().focus()
    await press('Enter')
  }
  for (const [place, sheet] of sheets.entries()) {
    await expect(page.locator('.marking-sheet .sheet-code')).toHaveText(sheet.code)
    const mistakes = mistakesOn(sheet, place)
    for (const { index, given } of mistakes === 'absent' ? [] : mistakes) {
      const letter = String.fromCharCode(97 + index)
      await press(letter)
      if (given === 'blank') await press(letter)
      else if (given !== undefined) await page.keyboard.type(String(given))
    }
    await new Hands(app).pause()
    await press(mistakes === 'absent' ? '-' : 'Enter')
  }
  await expect(page.locator('.marking-sheet', { hasText: sheets.at(-1).code })).toHaveCount(0)
  return keyCount
}
