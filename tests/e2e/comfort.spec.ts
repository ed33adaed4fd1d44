import { expect, test } from './support/app'
import { DiceTable } from './support/dice-table'
import { holdReferee, withMotion } from './support/pace'
import { makeClass } from './support/pairs-table'
import { expectAccessible } from './support/screen'
import { Sitting } from './support/sitting'

const COMFORTS = ['Larger text', 'High contrast', 'Reduced motion', 'No time limits']

test('a child’s comforts follow them to a check and a game, and the PC’s are for everyone', async ({ app }) => {
  const page = await app.launch()
  await withMotion(app)
  const { classId, ids } = await makeClass(app, ['Ada', 'Ben'])
  await app.reload(`/desk/${classId}/comfort`)
  for (const name of COMFORTS) await page.getByLabel(`${name} for Ada`).check()
  const look = () =>
    page.evaluate(() => {
      const { fontSize, color } = getComputedStyle(document.body)
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
      return { size: (parseFloat(fontSize) / rem).toFixed(2), isBlack: color === 'rgb(0, 0, 0)' }
    })
  const [usual, helped] = [
    { size: '1.00', isBlack: false },
    { size: '1.25', isBlack: true },
  ]
  expect(await look()).toEqual(usual)
  await app.link('Home').click()
  const child = new Sitting(app)
  await page.clock.install()

  await test.step('the check is timed for Ben, and waits for Ada', async () => {
    for (const button of [/^Tables check/, 'Ben']) await child.press(button)
    await expect(page.getByText('You have 6 seconds.')).toBeVisible()
    expect(await look()).toEqual(usual)
    for (const button of ['Pause', 'Someone else’s turn', 'Ada', 'Start']) await child.press(button)
    const { fact } = await child.read()
    await child.wait(60_000)
    expect([(await child.read()).fact, await look()]).toEqual([fact, helped])
    const box = page.getByRole('status', { name: 'Your answer' })
    await expect(box).toBeFocused()
    await expect(box).toHaveAccessibleDescription(/^What is \d+ times \d+\?$/)
    await expectAccessible(app)
    for (const button of ['Pause', 'Stop for now']) await child.press(button)
    await expect.poll(look).toEqual(usual)
  })

  await test.step('at her table the dice lie still, no call runs out, and the computer takes its turn', async () => {
    const table = new DiceTable(app)
    for (const button of [/^Target Dice/, 'Ben', 'Ada', 'Sharp computer', 'Next', 'Ben']) await table.press(button)
    const wait = await holdReferee(app)
    await table.typeRoll(5, '56132')
    await table.moveWith('Play this roll')
    expect([await table.stage(), await page.evaluate(() => document.getAnimations().length)]).toEqual(['open', 0])
    await expect(table.prompt).toContainText('Ben, can you make 5?Free dice: 5, 6, 1, 3 and 2.')
    await wait(60_000)
    await table.call('Ben')
    await wait(60_000)
    expect([await table.stage(), await look()]).toEqual(['building', helped])
    expect(await app.call('progress.claims', { studentId: ids[1] })).toEqual([])
    await expectAccessible(app)
  })

  await test.step('the PC’s own are kept, and reach the desk', async () => {
    await app.reload(`/desk/${classId}/comfort`)
    for (const name of COMFORTS.slice(0, 2)) await page.getByRole('switch', { name }).click()
    await expect.poll(look).toEqual(helped)
    await app.reload(`/desk/${classId}/comfort`)
    expect(await look()).toEqual(helped)
    await expectAccessible(app)
  })
})
