import { factOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { expect, test } from './support/app'
import { expectPagesToFit, pagesOf, paperOf, savePdf } from './support/pdf'
import { expectAccessible } from './support/screen'

const PARTS = '.half, .half p, .animal-card, .practice-table, .roll, section > div'

test('the real games print whole, on A4 and on Letter', async ({ app }) => {
  const page = await app.launch()
  const deck = { ...PRESETS.upTo12, withZeroAndOne: true }
  const { classId } = await app.call('classes.create', {
    name: 'Otters',
    deck,
    students: [{ given: 'Ada', family: '' }],
  })
  await app.reload(`/desk/${classId}/reports`)

  /** Every choice must fit both papers. The last one is printed. */
  async function print(title, choices, paper) {
    await app.link(title).click()
    for (const choice of choices) {
      await app.button(choice).click()
      for (const size of paper === 'A4' ? ['Letter', 'A4'] : ['A4', 'Letter']) {
        await app.button(size).click()
        await page.locator(`.print-panel .sheet.${size.toLowerCase()}`).first().waitFor()
        await expectPagesToFit(app, PARTS)
      }
    }
    const path = await savePdf(app, `${title}.pdf`)
    expect(paperOf(path).toLowerCase()).toBe(paper.toLowerCase())
    if (title !== 'Flash cards') await expectAccessible(app)
    await page.goBack()
    return pagesOf(path)
  }

  const cards = await print('Flash cards', ['Numbers only', 'With animals', 'With animals and stories'], 'Letter')
  const facts = factsIn(deck).map(factOf)
  expect(cards).toHaveLength(Math.ceil(facts.length / 8))
  for (const [index, { a, b }] of facts.entries()) {
    expect(cards[Math.floor(index / 8)]).toMatch(new RegExp(`\\b${a}×${b}\\b.* ${a * b}\\b`))
  }
  expect(cards.join(' ')).toContain('Down drops Snake, and down plops Snail!')

  const animals = await print('Animal cards', ['A page each', 'Cards'], 'A4')
  expect(animals).toEqual([expect.stringContaining('Zizi the hedgehog'), expect.stringContaining('Niall the tadpole')])

  expect(await print('Score track', ['A4'], 'Letter')).toEqual([
    expect.stringMatching(/Start 1 2 3 4 5 6 7 Short finish 8 9 10 11 12 13 14 15 Finish/),
  ])

  const tables = await print('Practice tables', ['Empty, for real dice', 'Ready rolled: 6 sheets', '+, − and ×'], 'A4')
  expect(tables.map((text) => text.match(/= ?\d+|no way/g).length)).toEqual([...Array(6).fill(20), 120])

  expect(await print('Rule sheets', ['Both games'], 'Letter')).toEqual([
    expect.stringMatching(/River Pairs.*deal five cards each.*play on without drawing/),
    expect.stringMatching(/Target Dice.*Roll the target die.*find every way/),
  ])
})
