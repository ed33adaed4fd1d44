import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { makeClass, openPosition, PairsTable } from './support/pairs-table'
import { expectAccessible, expectToFit } from './support/screen'

const BIG_HAND = '2x3 2x4 2x5 2x6 2x7 2x8 12x12 11x12 3x9 4x9 7x8 6x7 9 25 49 64 81 100 121 15 21 35 45 120'.split(' ')
const SIX = ['Amara', 'Bartholomew-Maximilian', 'نور', 'Sam', 'Sam', '李伟']

test('the way to a game fits every screen, with a class of 36', async ({ app }) => {
  await app.launch()
  await expectToFitEveryChild(app)
  await makeClass(
    app,
    Array.from({ length: 36 }, (_, index) => `Alexandra${index} Long-Family`),
  )
  await app.reload()
  await expectToFitEveryChild(app)
  const table = new PairsTable(app)
  await table.press(/^River Pairs/)
  for (let index = 0; index < 6; index += 1) await table.press(`Alexandra${index}`)
  await expectToFitEveryChild(app)
  await table.press('How to play')
  await expectToFitEveryChild(app)
  await table.press('Close')
  await table.press('Options')
  await expectAccessible(app)
  await table.press('Close')
  await table.press('Next')
  await expectToFitEveryChild(app)
})

function brokenNames() {
  return [...document.querySelectorAll('.room .two-lines')].flatMap((name) => {
    const range = document.createRange()
    range.selectNodeContents(name)
    return range.getClientRects().length > 1 ? [name.textContent] : []
  })
}

test('a long given name is not broken across lines', async ({ app }) => {
  const names = ['Christopher', 'Bartholomew', 'Muhammad', 'Maximilian', 'Oluwadamilola', 'Gwendolyn']
  await app.launch()
  await makeClass(app, [...names, ...Array.from({ length: 24 }, (_, index) => `Pupil${index}`)])
  await app.reload()
  const table = new PairsTable(app)
  await table.press(/^River Pairs/)
  for (const name of names) await table.press(name)
  const expectWhole = async (size) => expect(await app.page.evaluate(brokenNames), `at ${size}`).toEqual([])
  await expectToFit(app, expectWhole)
  for (const buttons of [['Next'], ['Muhammad'], ['Pause', 'End the game now', 'Yes, end it']]) {
    for (const button of buttons) await table.press(button)
    await expectToFit(app, expectWhole)
  }
})

test('six players and a hand of 24 fit every screen, at every stage', async ({ app }) => {
  await app.launch()
  const hands = [BIG_HAND, ['144', '11x11'], ['10x12'], ['6'], ['8'], ['10']]
  const pairs = hands.map((_, seat) => Array(seat * 6).fill(['12x12', '144']))
  await openPosition(app, SIX, { hands, pairs, pile: ['3x3', '5x5'] })
  const table = new PairsTable(app)
  await expectToFitEveryChild(app)
  await table.openCurtain()
  for (const card of ['12x12', '9']) await table.pick(card)
  await expectAccessible(app)
  await table.hands.press(app.page.locator('.hand button:has([data-card="9"])'))
  await table.moveBy('I don’t know')
  await expectToFitEveryChild(app)
  await table.press('Got it')
  await expectToFitEveryChild(app)
  await table.askWithPicked(SIX[1], '144')
  await expectToFitEveryChild(app)
  await table.moveBy('Right')
  await table.openCurtain()
  await table.ask(SIX[1], '120', '12x11')
  await expectToFitEveryChild(app)
  for (const button of ['Pause', 'End the game now']) {
    await table.press(button)
    await expectAccessible(app)
  }
  await table.press('Yes, end it')
  await expect(app.button('Play again')).toBeVisible()
  await expectToFitEveryChild(app)
})
