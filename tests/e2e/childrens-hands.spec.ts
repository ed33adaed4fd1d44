import { expect, test } from './support/app'
import { KEYBOARDS, sendKeys } from './support/keyboards'
import { withMotion } from './support/pace'
import { openPosition, PairsTable } from './support/pairs-table'

const POSITION = {
  hands: [
    ['3x4', '42', '7x8'],
    ['12', '6x7', '56'],
  ],
  pile: ['2x2', '4'],
}

async function begin(app, device = 'mouse') {
  await app.launch()
  const { ids } = await openPosition(app, ['Ada', 'Ben'], POSITION)
  const table = new PairsTable(app, device)
  await table.openCurtain()
  const answersTo = async (fact, seat = 0) =>
    (await app.call('progress.history', { studentId: ids[seat], fact })).map(({ given }) => given)
  return { table, answersTo, page: app.page }
}

for (const device of ['mouse', 'touch', 'keyboard']) {
  test(`${device} alone plays a game to its end`, async ({ app }) => {
    const { table, answersTo, page } = await begin(app, device)
    if (device === 'keyboard') await withMotion(app)
    for (const [card, request] of [
      ['3x4', '12'],
      ['42', '6x7'],
      ['7x8', '56'],
    ]) {
      await table.openCurtain()
      await table.ask('Ben', card, request)
      await table.moveBy('Right')
    }
    await table.openCurtain()
    await table.pick('2x2')
    await table.hintBy('I don’t know')
    await table.askWithPicked('Ben', '4')
    await table.moveBy('Right')
    await table.press('All the pairs are found!')
    await expect(page.getByText('Ada wins this time.')).toBeVisible()
    await table.press('Play again')
    await expect(app.button('Take Ben out')).toBeVisible()
    expect([await answersTo('3x4'), await answersTo('6x7')]).toEqual([['12'], ['6x7']])
  })
}

test('an empty Enter is no answer, and nor is half of one', async ({ app }) => {
  const { table } = await begin(app, 'keyboard')
  await table.pick('42')
  for (const key of ['Enter', 'NumpadEnter', '6', 'Enter']) await table.hands.key(key)
  await app.button('Ask Ben').click({ force: true })
  await table.hands.key('7')
  await table.hands.key('Enter')
  await expect(app.page.getByText('Ben, have you got 6 × 7?')).toBeVisible()
  expect(await table.moveNumber()).toBe(1)
})

test('French digits and the number pad’s Enter work, and 12 is logged as 12', async ({ app }) => {
  const { table, answersTo, page } = await begin(app)
  await table.pick('3x4')
  await app.button('I don’t know').focus()
  await sendKeys(page, KEYBOARDS.French(12))
  await page.keyboard.press('NumpadEnter')
  await expect(app.button('Right')).toBeVisible()
  expect(await answersTo('3x4')).toEqual(['12'])
})

test('a held key types once, and does not skip the correction', async ({ app }) => {
  const { table, answersTo, page } = await begin(app)
  await table.pick('7x8')
  async function hold(key, untilText?) {
    await page.keyboard.down(key)
    if (untilText) await expect(page.getByText(untilText)).toBeVisible()
    await table.hands.pause()
    for (let repeat = 0; repeat < 12; repeat += 1) await page.keyboard.down(key)
    await page.keyboard.up(key)
  }
  await hold('5')
  await hold('Enter', 'One to remember')
  await expect(app.button('Got it')).toBeVisible()
  expect([await table.moveNumber(), await answersTo('7x8')]).toEqual([1, ['5']])
})

test('the second half of a double tap or a double Enter does nothing on the next screen', async ({ app }) => {
  const { table, answersTo, page } = await begin(app)
  const input = await page.context().newCDPSession(page)
  // The presses carry their own times, so a slow machine cannot pull them apart.
  const timestamp = () => Date.now() / 1000
  async function tap({ x, y, width, height }, at) {
    const event = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, timestamp: at }
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { type, ...event })
  }
  async function enter(at) {
    for (const type of ['keyDown', 'keyUp'])
      await input.send('Input.dispatchKeyEvent', {
        type,
        key: 'Enter',
        text: '\r',
        windowsVirtualKeyCode: 13,
        timestamp: at,
      })
  }

  await table.card('7x8').hover()
  await table.hands.pause()
  const [card, firstTap] = [await table.card('7x8').boundingBox(), timestamp()]
  await tap(card, firstTap)
  await expect(app.button('Ask Ben')).toBeVisible()
  await tap(card, firstTap + 0.15)
  await app.button('5').dblclick()
  await expect(page.getByRole('status', { name: 'Your answer' })).toHaveText('55')

  const firstEnter = timestamp()
  await enter(firstEnter)
  await expect(app.button('Got it')).toBeFocused()
  await enter(firstEnter + 0.15)
  expect([await answersTo('7x8'), await table.stage()]).toEqual([['55'], 'review'])
})

test('a stray Enter judges nothing, and the arrow keys reach the buttons', async ({ app }) => {
  const { table, answersTo } = await begin(app, 'keyboard')
  await table.ask('Ben', '3x4', '12')
  await table.hands.key('Enter')
  expect(await answersTo('3x4', 1)).toEqual([])
  await table.hands.key('ArrowDown')
  await table.hands.key('ArrowLeft')
  await expect(app.button('Right')).toBeFocused()
})

test('a hidden hand is not in the page', async ({ app }) => {
  const { table, page } = await begin(app)
  const cardsInPage = () => table.cardsIn('')
  expect(await cardsInPage()).toEqual(['3x4', '7x8', '42'])
  expect(await page.locator('body').evaluate((body) => body.textContent)).not.toMatch(/6×7|56|12|2×2/)
  await table.press('Pause')
  await expect.poll(cardsInPage).toEqual([])
  await table.press('Carry on')
  await table.openCurtain()
  await table.ask('Ben', '3x4', '12')
  expect(await cardsInPage()).toEqual(['3x4', '12'])
})
