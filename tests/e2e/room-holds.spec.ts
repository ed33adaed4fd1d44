import { expect } from './support/app'
import { ageToSafari15 } from './support/old-safari'
import { logOf, openRoomFor, test } from './support/room'
import { expectAccessible } from './support/screen'
import { weakLinkTo } from './support/weak-link'

const TYPING = { firstKeyMs: 900, totalMs: 1500 }

test('two children share an old tablet by touch alone, and the comforts follow whose turn it is', async ({
  app,
  newScreen,
}) => {
  const { url, code, ids } = await openRoomFor(app, ['Ada', 'Ben', 'Cy'])
  for (const studentId of ids) await app.call('sittings.saveTyping', { studentId, typing: TYPING })
  for (const name of ['largerText', 'highContrast', 'noTimeLimits'])
    await app.call('comfort.set', { studentId: ids[0], name, isOn: true })
  const tablet = await newScreen()
  const { page } = tablet
  const press = async (...names) => {
    for (const name of names) await tablet.press(name)
  }
  const expectComforts = (names) => expect(page.locator('html')).toHaveAttribute('data-comfort', names)
  tablet.hands.device = 'touch'
  await ageToSafari15(tablet)
  await page.setViewportSize({ width: 768, height: 950 })
  await tablet.enter(url, code)
  expect(await page.evaluate(() => typeof OffscreenCanvas)).toBe('undefined')
  await tablet.sitDown('Ada', 'Ben')
  const typed = { Ada: [], Ben: [] }

  await test.step('upright, Ada has larger text and high contrast', async () => {
    await press(/^Practise/, 'Ada', 'Start')
    await expectComforts(/largerText highContrast/)
    typed.Ada.push(await tablet.answer())
    const right = await tablet.read()
    typed.Ada.push(right + 1)
    await (await tablet.type(right + 1)).saved()
    await page.getByText('Now you type it.').waitFor()
    await tablet.expectToFit('larger-correction')
    await press('Pause')
    await tablet.expectToFit('larger-pause')
  })

  await test.step('sideways, Ben has neither, until the teacher gives him one', async () => {
    await page.setViewportSize({ width: 1024, height: 690 })
    await press('Someone else’s turn', 'Ben', 'Start')
    await expectComforts('reducedMotion')
    typed.Ben.push(await tablet.answer())
    await app.call('comfort.set', { studentId: ids[1], name: 'highContrast', isOn: true })
    await expectComforts('highContrast reducedMotion')
  })

  await test.step('the check is timed for him alone, and she learns a table', async () => {
    await press('Pause', 'Stop for now', /^Tables check/, 'Ben')
    await page.getByText('You have 6 seconds.').waitFor()
    await press('Pause', 'Someone else’s turn', 'Ada', 'Start')
    await tablet.button('Skip').waitFor()
    await tablet.expectToFit('larger-check')
    await press('Pause', 'Stop for now', /^Learn/, 'Ada', '7 times')
    await tablet.button('Cover it').waitFor()
    await tablet.expectToFit('larger-card')
    await press('Cover it')
    await tablet.button('OK').waitFor()
    await tablet.expectToFit('larger-covered')
  })

  expect(logOf(app)).toEqual(typed)
})

test('in a timed check a slow link costs no mark, and time cut off is no evidence', async ({ app, newScreen }) => {
  const { url, code, ids } = await openRoomFor(app, ['Ada'])
  const link = await weakLinkTo(url)
  const ada = await newScreen()
  const { page } = ada
  const cover = ada.heading('Wait a moment')
  // The gaps between the questions are cut short, but not so far that the room's limit on calls is reached.
  // The six seconds and the link's pings take real time.
  await page.addInitScript(() => {
    const wait = window.setTimeout
    window.setTimeout = (run, ms, ...rest) => wait(run, ms === 3000 ? 200 : ms, ...rest)
  })
  const typed = []
  async function beCutOff() {
    await cover.waitFor()
    await app.electron.evaluate(async () => {
      const now = performance.now.bind(performance)
      performance.now = () => now() + 60_000
    })
    await expectAccessible(ada)
    link.mend()
    await cover.waitFor({ state: 'hidden' })
  }
  await ada.enter(link.url, code)
  await ada.sitDown('Ada')
  await ada.press(/^Tables check/)
  await ada.press('Start')
  for (let practice = 0; practice < 3; practice += 1) await ada.answer()
  await ada.button('I’m ready').waitFor()
  await expectAccessible(ada)

  await test.step('an answer that uses all six seconds of a slow link is marked', async () => {
    link.delayMs = 300
    await ada.press('I’m ready')
    typed.push(await ada.read())
    const asked = await page.locator('.question').elementHandle()
    await page.keyboard.type(String(typed[0]))
    await asked.waitForElementState('hidden')
    link.delayMs = 0
  })

  await test.step('an answer that a cut link holds up is not marked, and its question is replaced', async () => {
    const right = await ada.read()
    link.losing = 'everything'
    const { saved } = await ada.type(right + 1)
    await page.getByText('Waiting for the teacher’s PC…').waitFor()
    await beCutOff()
    await saved()
  })

  await test.step('a question that is on the screen when the link goes is no time-out', async () => {
    typed.push(await ada.answer())
    const asked = await page.locator('.question').elementHandle()
    link.losing = 'everything'
    await beCutOff()
    await asked.waitForElementState('hidden')
  })

  while (typed.length < 25) typed.push(await ada.answer())
  await page.getByText('You got 25 of 25!').waitFor()
  await ada.expectToFit('score')
  link.close()
  expect(await app.call('progress.checks', { studentId: ids[0] })).toMatchObject([
    { kind: 'own-timed', right: 25, asked: 25, notAnswered: 0 },
  ])
  expect(logOf(app)).toEqual({ Ada: typed })
})

test('a screen works by polling where a filter refuses a WebSocket, or leaves it hanging', async ({
  app,
  newScreen,
}) => {
  const { url, code, ids } = await openRoomFor(app, ['Ada'])
  await app.call('sittings.saveTyping', { studentId: ids[0], typing: TYPING })
  const link = await weakLinkTo(url)
  const ada = await newScreen()
  const sent = []
  ada.page.on('request', (request) => sent.push(request.postData()))

  link.webSockets = 'hang'
  await ada.enter(link.url, code)
  await ada.sitDown('Ada')
  await ada.press(/^Practise/)
  await ada.press('Start')
  const typed = [await ada.answer()]
  link.webSockets = 'refuse'
  await ada.page.reload()
  typed.push(await ada.answer())

  link.close()
  expect(sent.join().match(/sittings\.step/g)).toHaveLength(2)
  expect(logOf(app)).toEqual({ Ada: typed })
})
