import { sitAtTable } from '../support/pairs-player'
import { joinRoom } from '../support/room-client'
import { expect } from './support/app'
import { THIRTY } from './support/lesson'
import { test, type OtherScreen } from './support/other-browsers'
import { playPairsIn } from './support/other-pairs'
import { answerTo, logOf, openRoomFor } from './support/room'
import { readPairsTable } from './support/room-pairs'

const BOX = '[aria-label="Your answer"]'

async function answer(screen: OtherScreen, number) {
  await screen.evaluate((box) => void (window.box = document.querySelector(box)), BOX)
  await screen.type(number)
  const isWaiting = () => screen.evaluate(() => window.box.isConnected && window.box.textContent !== '')
  await expect.poll(isWaiting).toBe(false)
}

for (const engine of ['Firefox', 'WebKit'] as const) {
  test(`in ${engine} a child joins, practises and learns`, async ({ app, screenIn }) => {
    const ada = await screenIn(engine)
    const { url, code, ids } = await openRoomFor(app, [...THIRTY.slice(0, 29), 'Bartholomew-Maximilian'])
    await app.call('sittings.saveTyping', { studentId: ids[0], typing: { firstKeyMs: 900, totalMs: 1500 } })
    await ada.enter(url, code)
    await ada.press('Ada')
    await ada.expectToFit('seats')
    await ada.press('That’s me')
    await ada.see('That’s not me')
    await ada.expectToFit('home')
    const [hills, river] = await ada.evaluate(() =>
      ['.far > path:last-child', '.river'].map((part) => document.querySelector(part).getBoundingClientRect()),
    )
    expect(Math.abs(hills.bottom - river.top), 'the far bank comes down to the river').toBeLessThan(3)

    await ada.press(/^Practise/)
    await ada.press('Start')
    const typed = []
    for (const offBy of [0, 0, 1]) {
      await ada.see('×', '.question')
      if (offBy) await ada.expectToFit('question')
      typed.push(answerTo(await ada.textOf('.question')) + offBy)
      await answer(ada, typed.at(-1))
    }
    await ada.see('Now you type it.')
    await ada.expectToFit('correction')

    for (const button of ['Pause', 'Stop for now', /^Learn/]) await ada.press(button)
    await ada.see(/meet the animals/i)
    await ada.expectToFit('learn')
    await ada.press(/7 times$/)
    await ada.press('Cover it')
    await ada.see('OK')
    await ada.expectToFit('card')
    expect(logOf(app)).toEqual({ Ada: typed })
  })
}

test('WebKit plays a game of River Pairs to its end', async ({ app, screenIn }) => {
  const ada = await screenIn('WebKit')
  const { url, code, ids } = await openRoomFor(app, ['Ada', 'Ben', 'Cy'])
  // The table then waits for her, however busy the machine is.
  await app.call('comfort.set', { studentId: ids[0], name: 'noTimeLimits', isOn: true })
  const scripted = await Promise.all(ids.slice(1).map(() => joinRoom(url, { code }, { isPatient: true })))
  for (const [place, screen] of scripted.entries()) await screen.seat(ids[place + 1])
  await ada.enter(url, code)
  for (const button of ['Ada', 'That’s me']) await ada.press(button)
  await ada.see('That’s not me')
  await app.call('room.order', { lead: 'pairs' })
  await ada.see(/./, '.hand')
  const others = await Promise.all(scripted.map((screen) => sitAtTable(screen)))
  const { facts } = others[0].screen.view
  const [typed, seen] = [[], new Set()]

  for (;;) {
    const latest = Math.max(...others.map(({ screen }) => screen.number))
    const table = await ada.evaluate(readPairsTable)
    if (table.wants === 'finish') break
    const isInStep = others.every(({ screen }) => screen.number === latest) && Number(table.move) === latest
    if (!isInStep) continue
    const other = others.find((one) => one.awaited() !== undefined)
    if (other) await other.play()
    else if (table.wants) {
      if (!seen.has(table.wants)) await ada.expectToFit(table.wants)
      seen.add(table.wants)
      const hasMissed = seen.has('lesson')
      typed.push(await playPairsIn(ada, table, facts, !hasMissed))
    }
  }

  await ada.expectToFit('finish')
  expect(logOf(app, String).Ada).toEqual(typed.filter(Boolean).map(([, given]) => given))
  expect([...seen]).toEqual(expect.arrayContaining(['turn', 'check', 'ending']))
})
