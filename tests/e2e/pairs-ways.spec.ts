import { PRESETS } from '../../src/core/facts/fact-set'
import { expect, test } from './support/app'
import { makeClass, openPosition, PairsTable } from './support/pairs-table'

test('the next lesson takes three clicks and the players', async ({ app }) => {
  await app.launch()
  await makeClass(app, ['Ada', 'Ben'])
  await app.close()
  await app.launch()
  const table = new PairsTable(app)
  await table.press(/^River Pairs/)
  for (const player of ['Ada', 'Ben', 'Guest']) await table.press(player)
  await table.press('Next')
  await table.press('Guest 1')
  await expect(app.page.getByText('Guest 1, it’s your go!')).toBeVisible()
})

test('one child plays the computer with no curtain, checks its pairs, and is stuck on nothing', async ({ app }) => {
  const page = await app.launch()
  const { ids } = await openPosition(app, ['Ada', 'sharp'], {
    hands: [
      ['24', '9', '4'],
      ['4x6', '2x2', '5x5'],
    ],
    pile: ['25', '3x3'],
  })
  const table = new PairsTable(app)
  await expect(app.button('Show my cards')).toBeHidden()

  for (const request of ['2x12', '3x8']) {
    await table.ask('Bolt', '24', request)
    await expect(page.getByText('True! But that card isn’t in the game. Try another way.')).toBeVisible()
  }
  await table.pick('24')
  expect(await table.hintBy('Give me a hint')).toEqual(['4x6', '24'])
  await table.askWithPicked('Bolt', '46')
  await expect(page.getByText('A pair for Ada!')).toBeVisible()

  await table.ask('Bolt', '9', '3x3')
  await expect(page.getByRole('region', { name: 'Just for you' })).toContainText('Your new card25')
  await table.moveBy('Done')
  // The computer now holds only partners of Ada's cards, and wins both.
  for (let pair = 0; pair < 2; pair += 1) {
    await expect(page.getByText('Ada, is it right?')).toBeVisible()
    await table.moveBy('Right')
  }
  await expect(page.getByText('New cards for Bolt!')).toBeVisible()
  await expect(page.getByText('Ada, is it right?')).toBeVisible()
  await table.moveBy('Right')
  await table.press('All the pairs are found!')
  await expect(page.getByText('Bolt wins this time.')).toBeVisible()
  expect(
    (await app.call('progress.history', { studentId: ids[0], fact: '4x6' })).map(({ standing }) => standing),
  ).toEqual(['assisted'])
})

test('a good draw, with the checker switched off; then the teacher ends the game', async ({ app }) => {
  const page = await app.launch()
  const position = { hands: [['3x4', '9'], ['3x3']], pile: ['12'] }
  const { gameId } = await openPosition(app, ['Ada', 'Ben'], position, {
    options: { checker: false, keepEveryoneIn: false },
  })
  const table = new PairsTable(app)
  await table.openCurtain()
  await table.ask('Ben', '3x4', '12')
  await expect(page.getByText('Good draw!')).toBeVisible()
  await expect(page.getByText('Ada, it’s your go!')).toBeVisible()
  for (const button of ['Pause', 'End the game now', 'Yes, end it']) await table.press(button)
  await expect(page.getByRole('listitem').first()).toContainText('Lucky fisher')
  await app.link('For the teacher').click()
  await expect(page).toHaveURL(new RegExp(`/desk/.*${gameId}`))
})

test('a game that was put away is carried on from the home screen', async ({ app }) => {
  await app.launch()
  await openPosition(app, ['Ada', 'Ben'], { hands: [['3x4'], ['12']] })
  const table = new PairsTable(app)
  for (const button of ['Pause', 'Save and finish later']) await table.press(button)
  await expect(app.button('Teacher’s desk')).toBeVisible()
  await app.close()
  await app.launch()
  await table.press(/^Carry on with River Pairs/)
  await table.openCurtain()
  expect(await table.hand()).toEqual(['3x4'])
})

test('players get the lengths that fit, and do not start on too few shared facts', async ({ app }) => {
  const page = await app.launch()
  const { ids } = await makeClass(app, ['Ada', 'Ben', 'Cai', 'Dev', 'Eli'], 'Otters', PRESETS.upTo5)
  await app.call('students.setOwnSet', { studentId: ids[4], ownSet: { ...PRESETS.upTo10, tables: [7] } })
  await app.reload()
  const table = new PairsTable(app)
  const lengths = page.getByRole('group', { name: 'Length of the game' }).getByRole('button')
  for (const button of [/^River Pairs/, 'Ada', 'Ben', 'Cai', 'Dev']) await table.press(button)
  await expect(lengths).toHaveText([/12 pairs/, /20 pairs/, /30 pairs/])
  await table.press('Gentle computer')
  await expect(lengths).toHaveText([/20 pairs/, /30 pairs/])
  await table.press('Eli')
  await expect(page.getByRole('alert')).toContainText('A game needs 6 facts, and these players’ sets share only 4')
  await expect(app.button('Next')).toBeDisabled()
})
