import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { openPosition, PairsTable } from './support/pairs-table'

const POSITION = {
  hands: [
    ['25', '10', '7x8', '3x3'],
    ['5x5', '2x5', '56', '4'],
  ],
  pile: ['2x2', '9'],
}

async function begin(app, changes = {}) {
  await app.launch()
  const options = { checker: false, keepEveryoneIn: false }
  await openPosition(app, ['Ada', 'Ben'], POSITION, { options, ...changes })
  const table = new PairsTable(app)
  await table.openCurtain()
  return { table, page: app.page }
}

/** Every answer on record, as its kind, its fact and whether it was right. */
function record(app) {
  const [header, ...rows] = app
    .cli('export-answers')
    .stdout.trim()
    .split(/\r?\n/)
    .map((line) => line.split(','))
  return rows.map((row) => ['kind', 'fact', 'answer'].map((column) => row[header.indexOf(column)]).join(' '))
}

test('in the opening, a card whose partner is not there is put back, and nothing is recorded', async ({ app }) => {
  const { table, page } = await begin(app, { openingsLeft: 2 })
  await table.pick('7x8')
  await expect(page.getByText('Got its partner? Pick that too.')).toBeVisible()
  await expect(app.button('I don’t know')).toBeHidden()
  await page.keyboard.type('56')
  await expect(page.getByText('No typing yet. Look for pairs.')).toBeVisible()
  await expectToFitEveryChild(app)
  await table.press('Put it back')
  await expect(page.getByText('Any pairs? Pick both cards.')).toBeVisible()
  for (const card of ['7x8', '10']) await table.pick(card)
  await expect(page.getByText('Are they a pair?')).toBeVisible()
  await expectToFitEveryChild(app)
  await table.press('Take them back')
  expect(await table.moveNumber()).toBe(0)

  await table.pick('25')
  expect(await table.hintBy('Give me a hint')).toEqual(['5x5', '25'])
  await table.press('Put it back')
  await table.moveBy('No more pairs')
  await app.close()
  expect(record(app)).toEqual([])
})

test('a card’s own digits and a factor beyond the tables are explained, and are no miss', async ({ app }) => {
  const { table, page } = await begin(app)
  const boxes = page.getByRole('status', { name: 'Your answer' }).locator('.answer-box')
  async function refused(keys, advice) {
    await table.hands.type(keys)
    await table.hands.pause()
    await app.button('Ask Ben').click({ force: true })
    await expect(page.getByRole('alert')).toHaveText(advice)
    await expect(boxes.filter({ hasText: /\d/ })).toHaveCount(0)
  }

  await table.press('How to play')
  await expect(page.getByRole('dialog')).toContainText('Picked an answer card? Type what times what makes it.')
  await expect(page.getByRole('dialog').locator('[data-card="15"]')).toBeVisible()
  await expect(page.getByRole('dialog')).toContainText('Have you got 3 × 5?')
  await expectToFitEveryChild(app)
  await table.press('Close')

  await table.openCurtain()
  await table.pick('7x8')
  await refused('78', 'That is your card. Type what it makes.')
  await table.press('Put it back')
  await table.pick('25')
  await refused('25', '25 is your card. What times what makes 25?')
  await expectToFitEveryChild(app)
  await refused('999x999', 'Use numbers up to 12. What times what makes 25?')
  await table.askWithPicked('Ben', '55')

  await table.openCurtain()
  await table.pick('10')
  await table.hands.type('1')
  await expect(boxes.first()).toHaveClass(/next/)
  await refused('0', '10 is your card. What times what makes 10?')
  await refused('110', 'Press × between your two numbers.')
  await table.askWithPicked('Ben', '1x10')
  await expect(page.getByText('True! But that card isn’t in the game. Try another way.')).toBeVisible()
  await app.close()
  expect(record(app)).toEqual(['reverse 5x5 5x5', 'reverse 1x10 1x10'])
})
