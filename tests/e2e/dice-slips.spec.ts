import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { DiceTable } from './support/dice-table'
import { holdReferee } from './support/pace'

const claimsOf = async (app, studentId) =>
  (await app.call('progress.claims', { studentId })).map(({ sum, outcome }) => `${sum} ${outcome}`).sort()

test('no die is dropped from a sum in silence, and the desk then gives the sums', async ({ app }) => {
  const table = new DiceTable(app, 'mouse')
  const { ids } = await table.begin(['Ada', 'Ben'], ['Ada', 'Ben'])
  const { page } = app
  const dialog = page.getByRole('dialog', { name: 'Is this your sum?' })
  await table.playRoll(7, '54132')
  await table.call('Ada')
  await table.build('43')
  await expect(page.getByRole('alert')).toHaveText('Put a sign, like + or −, before the 3.')
  await expectToFitEveryChild(app)
  await table.check()
  await expect(dialog).toContainText('You pressed 3, but it did not go in.')
  await expectToFitEveryChild(app)
  await table.press('No, change it')
  await table.claim(null, '+3')
  await table.claim('Ben', '5+2')
  await table.moveWith(/^Next round/)

  table.hands.device = 'keyboard'
  await table.playRoll(1, '54432')
  await table.call('Ben')
  await table.build('6-3-2')
  await table.check()
  await expect(dialog).toContainText('There is no 6 on the table.')
  await table.hands.key('Enter')
  await expect(dialog).toBeHidden()
  for (let piece = 0; piece < 3; piece += 1) await table.hands.key('Backspace')
  await table.claim(null, '5-3')
  await table.moveWith('Keep trying')
  await table.claim('Ada', '3-2')
  await table.claim('Ada', '5-4')
  expect([await claimsOf(app, ids[0]), await claimsOf(app, ids[1])]).toEqual([
    ['3-2 right', '4+3 right', '5-4 right'],
    ['5+2 right', '5-3 wrong'],
  ])

  for (const button of ['Pause', 'End the game now', 'Yes, end it']) await table.press(button)
  await app.link('For the teacher').click()
  await expect(page.getByText('Sums right: 4 of 5')).toBeVisible()
  await expect(page.locator('main')).not.toContainText(/No answers were recorded|Nothing was missed|Nothing of this/)
})

test('a child who types an equals sign and the answer is asked before it counts', async ({ app }) => {
  const table = new DiceTable(app)
  await table.begin(['Ada'], [/^Together/, 'Ada'])
  await table.playRoll(5, '56432')
  await table.build('7')
  await expect(app.page.getByRole('alert')).toHaveText('There is no 7 on the table.')
  await table.build('3+2=5')
  await table.check()
  await expect(app.page.getByRole('dialog')).toContainText(/3 \+ 2 \+ 5.*The = key gives a \+/)
  await table.moveWith('Yes, check it')
  await expect(table.prompt).toContainText('That makes 10, not 5.')
})

test('each tap gives a caller more time, and one who walks away loses the call and no more', async ({ app }) => {
  const table = new DiceTable(app)
  const { ids } = await table.begin(['Ada', 'Ben'], ['Ada', 'Ben'], { callSeconds: 10 })
  const { clock } = app.page
  await table.playRoll(7, '54132')
  await clock.install()
  await clock.pauseAt(Date.now() + 60_000)
  const wait = await holdReferee(app)
  await table.call('Ada')
  for (const key of '4+') {
    await wait(9000)
    await table.build(key)
  }
  await wait(9900)
  await expect(table.prompt).toContainText('Ada, make 7')
  await wait(200)
  await expect(app.page.getByRole('alert')).toHaveText('Time is up, Ada. Nothing is lost.')
  await table.hands.key('q')
  await expect(app.page.getByRole('alert')).toHaveText('Wait a moment, Ada. The others may call first.')
  await table.claim('Ben', '4+3')
  expect([await claimsOf(app, ids[0]), await claimsOf(app, ids[1])]).toEqual([['null blank'], ['4+3 right']])
})

test('taps on Roll at three a second roll, and press nothing on the screen after', async ({ app }) => {
  const table = new DiceTable(app, 'mouse')
  await table.begin(['Ada', 'Ben'], ['Ada', 'Ben'], { inTurn: true })
  await app.page.keyboard.press('p')
  await expect(table.prompt).toContainText('First press Roll, Ada!')
  const tap = await table.hands.drumOn(app.button('Roll'), 3)
  await tap(1)
  await table.reaches('roll-dice')
  await tap(2)
  await table.reaches('open')
  await tap(6)
  await expect(app.page.locator('button:hover')).toHaveText('Hint')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await expect(app.page.locator('.dice-table')).toHaveAttribute('data-move', '2')
})

test('six teams in turn all go first before the race ends, with five ordinary dice', async ({ app }) => {
  const table = new DiceTable(app, 'mouse')
  const teams = Array(6).fill('Team')
  await table.begin(['Ada', 'Ben'], teams, { inTurn: true }, 'Sun team')
  const firstCallers = []
  for (let round = 0; round < 6; round += 1) {
    await table.playRoll(12, '66444')
    const [, first] = /(\w+ team), can you make 12/.exec(await table.prompt.innerText())
    firstCallers.push(first)
    if (round === 1) {
      await table.moveWith('Pass')
      await table.claim('Flash team', '4+4+4+6-6')
    } else await table.claim(first, '4+4+4+6-6')
    if (round === 2) {
      await expect(app.page.getByText('Play on, until everyone has gone first. The furthest wins!')).toBeVisible()
      await expectToFitEveryChild(app)
    }
    await table.moveWith(round < 5 ? /^Next round/ : /^To the finish/)
  }
  expect(new Set(firstCallers).size).toBe(6)
  await expect(app.page.getByText('Flash team wins this time.')).toBeVisible()
})

test('together, every way that is found stays in view', async ({ app }) => {
  const table = new DiceTable(app)
  await table.begin(['Ada'], [/^Together/, 'Ada'], { multiply: true })
  await table.typeRoll(6, '56132')
  await table.press('Show its ways')
  const ways = (await app.page.getByRole('dialog').getByRole('listitem').allInnerTexts()).slice(0, 24)
  await table.moveWith('Play this roll')
  for (const way of ways) await table.claim(null, way.replaceAll(' ', '').replaceAll('−', '-').replaceAll('×', 'x'))

  const found = app.page.getByRole('list', { name: 'The ways found' }).getByRole('listitem')
  await expect(found).toHaveText(ways)
  await expectToFitEveryChild(app)
  await app.resize(1024, 768)
  for (const way of [found.first(), found.last()]) await expect(way).toBeInViewport({ ratio: 1 })
})
