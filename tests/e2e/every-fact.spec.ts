import { PRESETS, TABLE_FACTS } from '../../src/core/facts/fact-set'
import { CARD_HELPS, DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { inPagesOf } from '../../src/core/paper/paginate'
import { expect, test, type App } from './support/app'

const EVERY_FACT = { ...PRESETS.upTo12, withZeroAndOne: true, switchedOn: TABLE_FACTS }

/** Every picture and line of text in each box must be inside that box, and clear of the others. */
async function clashesIn(boxes) {
  function inkOf(box) {
    const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT)
    const ink = [...box.querySelectorAll('img, svg .block')].map((one) => [one.tagName, one.getBoundingClientRect()])
    while (walker.nextNode()) {
      const [range, text] = [document.createRange(), walker.currentNode.textContent.trim()]
      range.selectNodeContents(walker.currentNode)
      // A line's box is about twice as high as its letters.
      for (const { x, y, width, height } of text ? range.getClientRects() : [])
        ink.push([text, new DOMRect(x, y + height / 4, width, height / 2)])
    }
    return ink
  }
  const sharedBy = (one, other) => [
    Math.min(one.right, other.right) - Math.max(one.left, other.left),
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
  ]

  const found = { count: 0, clashes: [] }
  for (const frame of document.querySelectorAll('.print-panel .scaled-page')) {
    frame.scrollIntoView()
    while (!frame.querySelector('.sheet')) await new Promise(requestAnimationFrame)
    await document.fonts.ready
    for (const box of frame.querySelectorAll(boxes)) {
      found.count += 1
      const ink = inkOf(box)
      const note = (what) => found.clashes.push(`${box.textContent.slice(0, 16)}: ${what}`)
      for (const [index, [name, rect]] of ink.entries()) {
        const [across, down] = sharedBy(rect, box.getBoundingClientRect())
        if (across < rect.width - 1 || down < rect.height - 1) note(`${name} spills`)
        for (const [otherName, other] of ink.slice(0, index))
          if (sharedBy(rect, other).every((length) => length > 1)) note(`${name} covers ${otherName}`)
      }
    }
  }
  return found
}

async function expectClearOnBothPapers(app: App, boxes, leastCount) {
  for (const paper of ['Letter', 'A4']) {
    await app.button(paper).click()
    await app.page.locator(`.print-panel .sheet.${paper.toLowerCase()}`).first().waitFor()
    const { count, clashes } = await app.page.evaluate(clashesIn, boxes)
    expect(clashes, paper).toEqual([])
    expect(count).toBeGreaterThanOrEqual(leastCount)
  }
}

test('every fact is drawn whole on every printout that draws facts', async ({ app }) => {
  await app.launch()
  const threes = inPagesOf(3, TABLE_FACTS)
  const students = threes.map((_, index) => ({ given: `Pupil ${index + 10}`, family: '' }))
  const { classId } = await app.call('classes.create', { name: 'Otters', deck: EVERY_FACT, students })
  const [otters] = await app.call('classes.list')
  for (const [index, { id: studentId }] of otters.students.entries())
    await app.call('students.setOwnSet', {
      studentId,
      ownSet: { ...EVERY_FACT, tables: [], switchedOn: threes[index] },
    })

  for (const help of CARD_HELPS) {
    await test.step(`notes for home with ${help}`, async () => {
      await app.call('classes.setLearning', { classId, learning: { ...DEFAULT_LEARNING, help } })
      await app.reload(`/desk/${classId}/reports?kind=home`)
      await expectClearOnBothPapers(app, '.practise li', TABLE_FACTS.length)
    })
  }

  await test.step('flash cards', async () => {
    await app.reload(`/desk/${classId}/reports?kind=flashCards`)
    for (const look of ['Numbers only', 'With animals', 'With animals and stories']) {
      await app.button(look).click()
      await expectClearOnBothPapers(app, '.half', TABLE_FACTS.length * 2)
    }
  })

  await test.step('practice sheets and their key', async () => {
    await app.reload(`/desk/${classId}/paper`)
    await app.button('26').click()
    await app.page.getByRole('switch', { name: 'Missing numbers' }).click()
    await expectClearOnBothPapers(app, '.questions li, .key li', TABLE_FACTS.length * 2)
  })
})
