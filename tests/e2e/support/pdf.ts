import { execFileSync, spawnSync } from 'node:child_process'
import { expect, test, type App } from './app'
import { inFitLanguage } from './languages'

/** On Linux the set-up installs poppler, so nothing is skipped there. Elsewhere a test ends here without it. */
function poppler(program, args) {
  const isMissing = process.platform !== 'linux' && spawnSync('pdfinfo', ['-v']).error !== undefined
  test.skip(isMissing, 'Reading a PDF back needs poppler (pdftotext and pdfinfo) on the PATH')
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 })
}

/** The text of each page in the order in which it was drawn, with single spaces. */
export function pagesOf(path) {
  const text = poppler('pdftotext', ['-raw', '-enc', 'UTF-8', path, '-'])
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').normalize('NFKC'))
}

export function paperOf(path) {
  return /Page size:.*\((\w+)\)/.exec(poppler('pdfinfo', [path]))[1]
}

export async function savePdf(app: App, name) {
  const path = await app.willSaveAs(name)
  await app.button('Save as PDF').click()
  await expect(app.page.getByText(`Saved as ${path}`)).toBeVisible({ timeout: 90_000 })
  return path
}

async function spillage(parts) {
  const spilt = []
  for (const [index, frame] of [...document.querySelectorAll('.print-panel .scaled-page')].entries()) {
    // The preview draws a page only once it is nearly in sight.
    if (!frame.querySelector('.sheet')) frame.scrollIntoView()
    while (!frame.querySelector('.sheet')) await new Promise(requestAnimationFrame)
    for (const part of frame.querySelectorAll(parts))
      if (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
        spilt.push(`page ${index + 1}: ${part.className} ${part.textContent.slice(0, 30)}`)
  }
  return spilt
}

/** On no page of the preview does anything run past the margin or into the footer, or out of one of `parts`. */
export async function expectPagesToFit(app: App, parts = 'td') {
  await app.page.locator('.print-panel .sheet').first().waitFor()
  await inFitLanguage(app, app.page, async () => {
    expect(await app.page.evaluate(spillage, `.sheet > .content, ${parts}`)).toEqual([])
  })
}
