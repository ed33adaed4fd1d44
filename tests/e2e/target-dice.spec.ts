import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { DiceTable } from './support/dice-table'
import { holdReferee, withMotion } from './support/pace'
import { pagesOf } from './support/pdf'
import { expectAccessible } from './support/screen'

/** A way with as many of the dice as can be, by trying each die added, taken away or left. */
function someWay({ target, free }) {
  const sums = free.reduce((sofar, die) => sofar.flatMap((terms) => [terms, [...terms, die], [...terms, -die]]), [[]])
  const [terms] = sums
    .filter((one) => one.reduce((total, term) => total + term, 0) === target)
    .sort((a, b) => b.length - a.length)
  return terms
    .sort((a, b) => b - a)
    .join('+')
    .replaceAll('+-', '-')
}

test('a race with the app’s own dice runs to its end, through a power cut', async ({ app }) => {
  const table = new DiceTable(app)
  await table.begin(['Ada', 'Ben'], ['Ada', 'Ben', 'Team'])
  const callers = ['Ada', 'Sun team', 'Ben']
  const kept = { Ada: 0, Ben: 0, 'Sun team': 0 }
  for (let claims = 0; Math.max(...Object.values(kept)) < 7;) {
    while ((await table.stage()).includes('roll')) {
      await table.moveWith('Roll')
      await table.reaches(/^(?!tumbling)/)
    }
    while ((await table.stage()) === 'open') {
      const [name, seen] = [callers[claims++ % 3], await table.dice()]
      await table.call(name)
      if (claims === 2) {
        await app.kill()
        await app.launch()
        await expect(table.prompt).toContainText(`${name}, make ${seen.target}`)
        expect(await table.dice()).toEqual(seen)
      }
      await table.claim(null, someWay(seen))
      kept[name] += someWay(seen).match(/\d/g).length
    }
    for (const [name, stones] of Object.entries(kept))
      await expect(table.token(`${name}: ${stones} stone${stones === 1 ? '' : 's'}`)).toBeVisible()
    await table.moveWith(/^(Next round|To the finish!)/)
  }
  await expect(app.page.locator('.finish .score')).toHaveText(
    ['Ada', 'Ben', 'Sun team'].map((name) => new RegExp(`^${kept[name]} stone`)),
  )
})

test('the first press wins; an early or held key, a wrong sum and an empty call gain nothing', async ({ app }) => {
  const table = new DiceTable(app)
  const { ids } = await table.begin(['Ada', 'Ben'], ['Ada', 'Ben'], { callSeconds: 10 })
  const { page } = app
  await table.playRoll(11, '22422')
  await expect(table.prompt).toContainText('These dice cannot make 11. Roll again, Ada!')

  await withMotion(app)
  // The clocks are held, so that the test decides how long each thing takes.
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  const wait = await holdReferee(app)
  await table.typeRoll(5, '56132')
  await table.moveWith('Play this roll')
  await table.reaches('tumbling')
  await page.keyboard.down('p')
  await expect(table.prompt).toHaveText('Wait for the dice to land, Ben.')
  await wait(1000)
  await table.reaches('open')
  await page.keyboard.down('p')
  await page.keyboard.up('p')
  await table.pressAtOnce('qp')
  await expect(page.getByRole('alert')).toHaveText('It is Ada’s sum now. Wait a moment, Ben.')

  await table.hands.key('Enter')
  await table.build('6-1')
  await table.hands.key('Backspace')
  await table.build('2+3')
  await expect(table.prompt).not.toContainText('7')
  await table.moveBy(table.check)
  await expect(table.prompt).toContainText('That makes 7, not 5.')
  await expect(table.prompt.getByRole('listitem')).toHaveText(['6 − 2 = 4', '4 + 3 = 7'])
  await wait(500)
  await table.moveWith('Keep trying')
  await wait(4900)
  await expect(table.callButton('Ada')).toBeDisabled()
  await wait(200)
  await expect(table.callButton('Ada')).toBeEnabled()

  await table.pressAtOnce('p3+2')
  await expect(page.getByRole('status', { name: 'Your sum' }).getByRole('img')).toHaveCount(2)
  await wait(10_100)
  await table.reaches('open')
  await expect(table.callButton('Ben')).toBeDisabled()
  const outcomes = async (studentId) => (await app.call('progress.claims', { studentId })).map(({ outcome }) => outcome)
  expect([await outcomes(ids[0]), await outcomes(ids[1])]).toEqual([['wrong'], ['blank']])
})

test('multiplying, by touch and in turn, reaches the child’s page and report', async ({ app }) => {
  const table = new DiceTable(app, 'touch')
  await table.begin(['Ada', 'Ben'], ['Ada', 'Ben'], { multiply: true, inTurn: true })
  await table.playRoll(9, '56132')
  await expect(table.callButton('Ben')).toBeDisabled()
  await table.claim('Ada', '(1+2)x3')
  await expect(table.prompt).toContainText('With 5 dice:')
  await table.moveWith(/^Next round/)
  await table.playRoll(12, '56132')
  await table.claim('Ben', '5x3')
  await table.moveWith('Keep trying')
  await table.claim('Ada', '5x3-2-1')
  await table.moveWith(/^To the finish/)
  await expect(app.page.getByText('Ada wins this time.')).toBeVisible()

  for (const button of ['Home', 'Teacher’s desk']) await table.press(button)
  await app.link('Ada').click()
  const lines = 'Made the target with 2 of 2 sums. Longest with no hint: 5 × 3 − 2 − 1 = 12.'
  await expect(app.page.getByRole('region', { name: 'Number sense' })).toContainText(lines, { useInnerText: true })
  await expectAccessible(app)
  await app.button(/^3 × 5:/).click()
  await expect(app.page.getByRole('dialog').locator('tbody tr')).toHaveText([/Target Dice.*used it in a sum.*Right/])
  await app.page.keyboard.press('Escape')
  await app.button('Next child').click()
  await expect(app.page.getByText('Made the target with 0 of 1 sum.')).toBeVisible()
  await expect(app.page.getByText('Other slips')).toBeHidden()
  await app.button('Show every sum').click()
  await expect(app.page.getByRole('dialog').locator('tbody tr')).toHaveText([/Race125, 6, 1, 3, 25 × 3Missed/])
  await expectAccessible(app)

  await app.call('settings.setForTeacher', { reportSections: ['games'] })
  await app.close()
  app.cli('report', '--class', 'Otters', '--out', 'dice.pdf')
  expect(pagesOf(app.folder.file('dice.pdf'))[1]).toContain(lines)
})

test('together, by mouse, the group finds every way', async ({ app }) => {
  const table = new DiceTable(app, 'mouse')
  await table.begin(['Ada', 'Ben'], ['Gentle computer', /^Together/, 'Ada', 'Ben'])
  await table.playRoll(12, '66111')
  await expect(app.page.getByText('0 of 2 ways found')).toBeVisible()
  await table.claim('Ada', '6+6')
  await table.claim('Ben', '6+6')
  await expect(table.prompt).toContainText('True! But that way is already found.')
  await table.moveWith('Keep trying')
  for (let step = 0; step < 3; step += 1) await table.moveWith('Hint')
  await expect(table.prompt).toContainText('There is a way with 4 dice. Use 1, 1, 6 and 6. Start with 6 + 6 + 1 −')
  await expectToFitEveryChild(app)
  await table.claim('Ben', '1+6-1+6')
  await table.moveWith(/^To the finish/)
  await expect(app.page.locator('.finish')).toContainText('2 of 2 ways found')
  await expect(app.page.locator('.finish .score')).toHaveCount(2)
})

test('one child fills the practice table, where a row with no way says so', async ({ app }) => {
  const table = new DiceTable(app)
  await table.begin(['Ada'], [/^Practice table/, 'Ada'])
  await table.playRoll(12, '66111')
  await table.claim(null, '6+6')
  await table.claim(null, '6+6+1-1')
  await expectToFitEveryChild(app)
  await expect(app.page.getByRole('table').getByRole('row')).toHaveText([
    /No way/,
    /6 \+ 6 = 12/,
    /No way/,
    /6 \+ 6 \+ 1 − 1 = 12/,
    /No way/,
  ])
  await table.moveWith(/^To the finish/)
  await expect(app.page.locator('.finish .score')).toHaveText('2 rows')
})

test('senior play is kind about impossible sums, exact about the rest, and ends after four rounds', async ({ app }) => {
  const table = new DiceTable(app)
  await table.begin(['Ada', 'Ben'], [/^Senior/, 'Ada', 'Ben'])
  await table.playRoll([5, 7], '664')
  await table.call('Ada')
  for (const [sum, message] of [
    ['6^6^4', 'A tower of powers'],
    ['4/(6-6)', 'divided by zero'],
    ['6^(6/4)', 'must be a whole number'],
    ['6x6', 'Use all three dice'],
  ]) {
    await table.build(sum)
    await table.check()
    await expect(app.page.getByRole('alert')).toContainText(message)
    for (let piece = 0; piece < sum.length; piece += 1) await app.page.keyboard.press('Backspace')
  }
  await table.claim(null, '6/4+6')
  await expect(table.prompt).toContainText('Closest so far, Ada: 6 ÷ 4 + 6 = 7 1/2')
  await expectToFitEveryChild(app)
  await table.press('We can’t get closer')
  await table.moveWith('Yes, show us')
  await expect(table.prompt).toContainText('6 ^ (6 − 4) = 36')
  for (let round = 0; round < 4; round += 1) {
    await table.moveWith(/^Next round/)
    await table.playRoll([5, 7], '621')
    await table.claim('Ben', '6^2-1')
  }
  await table.moveWith(/^To the finish/)
  await expect(app.page.locator('.finish .score')).toHaveText(['1 round', '4 rounds'])
})

test('a computer player calls, claims and rolls by itself', async ({ app }) => {
  const table = new DiceTable(app)
  await table.begin(['Ada'], ['Ada', 'Sharp computer'], { inTurn: true })
  await table.playRoll(5, '56132')
  await table.moveWith('Pass')
  await expect(table.token('Bolt: 5 stones')).toBeVisible()
  await table.moveWith(/^Next round/)
  await expect(app.page.getByRole('img', { name: /^Target die: / })).toBeVisible()
})

test('a real roll’s ways are shown without a game, and an impossible roll is named', async ({ app }) => {
  const table = new DiceTable(app)
  await app.launch()
  await app.button('Look at a sample class').click()
  await app.button('Play Target Dice').click()
  await expectToFitEveryChild(app)
  for (const dialog of ['How to play', 'Options']) {
    await table.press(dialog)
    await expectToFitEveryChild(app)
    await table.press('Close')
  }
  await table.typeRoll(5, '44447')
  await expect(app.page.getByRole('alert')).toHaveText('That die shows 1 to 6.')
  await table.press('Close')
  await table.typeRoll(12, '11166')
  await table.press('Show its ways')
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText(['6 + 6', '6 + 6 + 1 − 1'])
  await expectToFitEveryChild(app)
})

test('six players on the long track fit every screen, at every stage', async ({ app }) => {
  const table = new DiceTable(app)
  const names = ['Amara', 'Bartholomew-Maximilian', 'نور', 'Sam', '李伟']
  await table.begin(names, ['Amara', names[1], /نور/, 'Sam', '李伟', 'Team'], { multiply: true, trackLength: 15 })
  await expectToFitEveryChild(app)
  await table.playRoll(5, '56132')
  await table.claim('Sam', '5')
  await table.moveWith('Hint')
  await expectToFitEveryChild(app)
  await table.call(names[1])
  await table.build('(6-1)x(3+2')
  await expectToFitEveryChild(app)
  await table.moveBy(table.check)
  await expectToFitEveryChild(app)
  await table.moveWith('Keep trying')
  await table.claim('Amara', '2+3')
  await table.press('Give up')
  await expectAccessible(app)
  await table.moveWith('Yes, show us')
  await expectToFitEveryChild(app)
})
