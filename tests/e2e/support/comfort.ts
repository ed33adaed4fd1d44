import { expect, type App } from './app'
import { awkwardButtons, expectToFit } from './screen'

/** Words that run out of their panel, their button or the window. Names may be cut short on purpose. */
function spiltWords() {
  const scope = document.querySelector('[role="dialog"]') ?? document.querySelector('main')
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT)
  const spilt = []
  while (texts.nextNode()) {
    const { parentElement: parent, textContent } = texts.currentNode
    if (!textContent.trim() || parent.closest('.for-screen-readers, .one-line, .two-lines, svg, option, .won')) continue
    const range = document.createRange()
    range.selectNode(texts.currentNode)
    const words = range.getBoundingClientRect()
    const middle = (words.top + words.bottom) / 2
    const frames = [parent.closest('button'), parent.closest('.panel, .seat')].filter(Boolean)
    const isInside = [
      ...frames.map((frame) => frame.getBoundingClientRect()),
      new DOMRect(0, 0, innerWidth, innerHeight),
    ].every(
      ({ left, right, top, bottom }) =>
        words.left >= left - 1 && words.right <= right + 1 && middle > top && middle < bottom,
    )
    if (!isInside) spilt.push(textContent.trim())
  }
  return spilt
}

function swapComforts(comforts) {
  const before = document.documentElement.dataset.comfort
  document.documentElement.dataset.comfort = comforts
  return before
}

/** As `expectToFit`, and with larger text at every supported size too. */
export function expectToFitEveryChild(app: App) {
  const { page } = app
  return expectToFit(app, async (size) => {
    const before = await page.evaluate(swapComforts, 'largerText reducedMotion')
    const faults = [...(await page.evaluate(awkwardButtons)), ...(await page.evaluate(spiltWords))]
    await page.evaluate(swapComforts, before)
    expect(faults, `with larger text at ${size}`).toEqual([])
  })
}
