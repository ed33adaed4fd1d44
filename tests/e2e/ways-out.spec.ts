import { randomUUID } from 'node:crypto'
import { expect, test } from './support/app'
import { Teacher } from './support/lesson'
import { onHeldClock } from './support/pace'
import { makeClass, openPosition } from './support/pairs-table'
import { awkwardButtons, expectAccessible, expectToFit } from './support/screen'
import { Sitting } from './support/sitting'

test('children can leave a game that came from the desk without the PIN, and the teacher can go back with it', async ({
  app,
}) => {
  const page = await app.launch()
  const { classId, gameId } = await openPosition(app, ['Ada', 'gentle'], { hands: [['7x8'], ['56']] })
  await app.call('lock.setPin', { proof: null, pin: '2580' })
  const openGame = () => app.reload(`/pairs/${gameId}?back=/desk/${classId}/tomorrow`)
  const teacher = new Teacher(app)

  await openGame()
  await teacher.press('Pause', 'Save and finish later')
  await expect(app.button('Teacher’s desk')).toBeVisible()
  await openGame()
  await teacher.press('Pause', /^End/, /^(End|Yes)/)
  await app.button('Back to the desk').waitFor()
  await expectToFit(app)
  await teacher.press('Home')
  await expect(app.button('Teacher’s desk')).toBeVisible()
  await openGame()
  await teacher.press('Back to the desk')
  await expect(page.getByRole('dialog').getByLabel(/PIN/).first()).toBeFocused()
  await teacher.keys(...'2580', 'Enter')
  await expect(page).toHaveURL(/tomorrow$/)
})

test('an error covers no button, and goes with its page', async ({ app }) => {
  const page = await app.launch()
  const { classId } = await makeClass(app, ['Ada', 'Ben'])
  const alert = page.getByRole('alert')
  await app.reload()
  await page.evaluate((hash) => void (location.hash = hash), `/pairs/${randomUUID()}`)
  await expect(app.button('Teacher’s desk')).toBeVisible()
  await expect(alert).toBeVisible()
  for (const width of [1024, 1366]) {
    await app.resize(width, 768)
    await expect.poll(() => page.evaluate(awkwardButtons)).toEqual([])
  }
  await expectAccessible(app)
  await app.button(/^Practise/).click()
  await expect(alert).toHaveCount(0)

  await app.reload(`/desk/${classId}/students`)
  await page.evaluate(() => void Promise.reject(new Error('The disk is full')))
  await expect(alert).toBeVisible()
  const bottomOf = async (locator) => ((box) => box.y + box.height)(await locator.boundingBox())
  await expect.poll(() => bottomOf(page.locator('.desk'))).toBeLessThanOrEqual((await alert.boundingBox()).y)
  await app.link('Help').click()
  await expect(alert).toHaveCount(0)
  expect(app.pageErrors.splice(0).filter((text) => !text.includes('The disk is full'))).toEqual([])
})

test('a child who walks away from practice is asked for, and the next child is sent to their own name', async ({
  app,
}) => {
  const page = await app.launch()
  const { classId, ids } = await makeClass(app, ['Ada', 'Ben'])
  const [{ learning }] = await app.call('classes.list')
  await app.call('classes.setLearning', { classId, learning: { ...learning, showClock: true } })
  await app.reload()
  const child = new Sitting(app)
  await child.holdClock()
  for (const button of [/^Practise/, 'Ada', 'Start']) await child.press(button)
  await page.keyboard.type('5')
  await child.hands.key('Enter')
  await expect(page.getByRole('alert')).toHaveText('Type 24.')
  await child.warmUp(1000)
  const first = await child.read()
  await child.hands.key('Enter')
  await expect(page.getByRole('alert')).toHaveText('Type a number first.')

  await child.wait(100_000)
  await onHeldClock(app, expectAccessible)
  await child.press('Yes, I’m here!')
  await expect(page.getByRole('timer')).toHaveText(/3:0|2:5/)
  await child.type(first.answer)
  await page.keyboard.type('9')
  await child.wait(100_000)
  await child.press('Ada has gone')
  await expect(page.getByRole('heading', { name: 'Find your name' })).toBeVisible()
  const [ada] = await app.call('progress.ofClass', { classId, studentId: ids[0] })
  expect(ada.progress.accuracy).toMatchObject({ right: 1, outOf: 1 })
  expect(await app.call('progress.history', { studentId: ids[0], fact: first.fact.replace(' × ', 'x') })).toMatchObject(
    [{ firstKeyMs: null }],
  )
})
