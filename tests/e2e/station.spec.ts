import { PRESETS } from '../../src/core/facts/fact-set'
import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { DiceTable } from './support/dice-table'
import { onHeldClock } from './support/pace'
import { makeClass, PairsTable } from './support/pairs-table'
import { expectAccessible } from './support/screen'
import { Station } from './support/station'

const historyOf = (app, studentId, { fact }) =>
  app.call('progress.history', { studentId, fact: fact.replace(' × ', 'x') })

test('the station calls children in turn behind the PIN, and its queue outlasts a power cut', async ({ app }) => {
  await app.launch()
  const { classId, ids } = await makeClass(app, ['Ada', 'Ben', 'Cai', 'Dev', 'Eli'], 'Otters', PRESETS.upTo5)
  await app.call('lock.setPin', { proof: null, pin: '4826' })
  await app.reload(`/desk/${classId}/station`)
  await app.button('2 min').click()
  await expectAccessible(app)
  const station = new Station(app)
  const { child } = station
  await station.holdClock()
  await station.press('Start the station')

  const { asked } = await test.step('Ada has her minutes, with the desk locked', async () => {
    await expect(station.names).toHaveText(['Ada'])
    await expect(app.call('station.queue', { classId })).rejects.toThrow('locked')
    const turn = await station.takeTurn({ thinkingMs: 40_000 })
    // The question on the screen at two minutes is finished, and placement gets 45 s more.
    expect(turn.asked).toHaveLength(4)
    return turn
  })

  const ofImpostor = await test.step('someone starts as Ben and owns up, and Ben is not here', async () => {
    await station.press('That’s not me')
    await expect(app.page.getByRole('heading', { name: 'Please fetch Ben.' })).toBeVisible()
    await station.startPractice()
    const question = await child.read()
    await child.type(question.answer + 1)
    await station.press('That’s not me')
    await onHeldClock(app, expectAccessible)
    await station.press('I am not Ben')
    await expect(station.names).toHaveText(['Ben'])
    await station.press('Not here: Ben')
    return question
  })

  const leftOpen = await test.step('Cai walks away from half an answer, and Dev never comes', async () => {
    await expect(station.names).toHaveText(['Cai'])
    await station.startPractice()
    const question = await child.read()
    await app.page.keyboard.type('9')
    await station.wait(46)
    await expect(app.page.getByRole('dialog', { name: 'Are you still there?' })).toBeVisible()
    await onHeldClock(app, expectAccessible)
    await station.wait(20)
    await expect(station.names).toHaveText(['Dev'])
    await station.wait(60)
    await expect(station.names).toHaveText(['Eli'])
    return question
  })

  await test.step('only the teacher can stop it, and she finds just the answers that were given', async () => {
    await station.stop()
    await expect(app.page.getByRole('dialog')).toBeVisible()
    await app.kill()
    await app.launch()
    await expect(station.names).toHaveText(['Eli'])
    await app.call('lock.unlock', { pin: '4826' })
    expect(await historyOf(app, ids[0], asked[0])).toMatchObject([{ outcome: 'right' }])
    expect(await historyOf(app, ids[1], ofImpostor)).toEqual([])
    expect(await historyOf(app, ids[2], leftOpen)).toEqual([])
    await app.page.evaluate((hash) => void (location.hash = hash), `/desk/${classId}/station`)
    await expect(app.page.getByRole('list', { name: 'The queue' }).getByRole('listitem')).toHaveText([
      /Eli.*No turn yet/,
      /Ada.*Last turn/,
      /Ben.*Not here/,
      /Cai.*Left early/,
      /Dev.*Did not come/,
    ])
  })
})

test('by touch, groups play for their minutes and finish their go, and the absent are not called', async ({ app }) => {
  const page = await app.launch()
  const names = ['Ada', 'Bartholomew-Maximilian', 'Cai', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana']
  const { classId, ids } = await makeClass(app, names)
  await app.call('lessons.start', { classId, facts: [], absentIds: [ids[0]] })
  await app.reload(`/desk/${classId}/station`)
  for (const choice of ['River Pairs', '2 min', '4 children']) await app.button(choice).click()
  await expect(page.getByText('Absent today, and keeping their place: Ada.')).toBeVisible()
  const station = new Station(app)
  station.child.hands.device = 'touch'
  await app.fixLuck(0.3)
  await station.holdClock()
  await station.press('Start the station')

  async function playOutTheTime() {
    await station.wait(60)
    await page.keyboard.press('Shift')
    await station.wait(61)
    await expect(page.getByText('Last go!')).toBeVisible()
  }

  await test.step('River Pairs, with one child replaced', async () => {
    await expect(station.names).toHaveText(names.slice(1, 5))
    await station.press('Not here: Cai')
    await expect(station.names).toHaveText([names[1], 'Dev', 'Eli', 'Fay'])
    await onHeldClock(app, expectToFitEveryChild)
    await station.come()
    const table = new PairsTable(app, 'touch')
    for (let seat = 0; seat < 4; seat += 1) {
      await table.openCurtain()
      await table.moveBy('No more pairs')
    }
    await table.openCurtain()
    await playOutTheTime()
    await table.ask('Dev', (await table.hand())[0], '997')
    await table.closeReview()
    await expect(page.getByText('Well played, everyone!')).toBeVisible()
    await onHeldClock(app, expectAccessible)
    await station.wait(13)
    await expect(station.names).toHaveText(['Gus', 'Hana', /./, /./])
    expect(await station.called()).not.toContain('Cai')
  })

  await test.step('Target Dice ends with its round, and a game that is left is closed', async () => {
    await station.stop()
    for (const choice of ['Target Dice', '2 children']) await app.button(choice).click()
    await station.press('Start the station')
    await expect(station.names).toHaveText(['Gus', 'Hana'])
    await station.come()
    const table = new DiceTable(app, 'touch')
    await table.playRoll(5, '56132')
    await playOutTheTime()
    await table.press('Give up')
    await table.moveWith('Yes, show us')
    await table.press(/^Next round/)
    await station.press('Call the next')
    await station.come()
    await table.reaches('roll-target')
    await station.press('Pause')
    await onHeldClock(app, expectAccessible)
    await station.press('We have to go')
    await station.called()
    expect(await app.call('games.unfinished', { classId })).toEqual([])
  })
})

test('the next child cannot answer as one who has left, nor strike out her answers, and a restart carries on', async ({
  app,
}) => {
  await app.launch()
  const { classId, ids } = await makeClass(app, ['Ada', 'Ben', 'Cai', 'Dev'], 'Otters', PRESETS.upTo5)
  await app.reload(`/desk/${classId}/station`)
  const station = new Station(app)
  const { child } = station
  await station.holdClock()
  await station.press('Start the station')
  async function answerThree() {
    await station.startPractice()
    for (let count = 0; count < 3; count += 1) await child.type((await child.read()).answer)
  }

  await test.step('Ada has gone', async () => {
    await answerThree()
    await station.wait(46)
    await app.button('Ada has gone').waitFor()
    await onHeldClock(app, expectToFitEveryChild)
    await station.press('Ada has gone')
    await expect(station.names).toHaveText(['Ben'])
  })

  await test.step('someone carries on as Ben, and then owns up', async () => {
    await answerThree()
    await station.wait(46)
    await station.press('Yes, I’m here!')
    await child.type((await child.read()).answer + 1)
    await station.press('That’s not me')
    await expect(app.page.getByText('The ones before are kept.')).toBeVisible()
    await station.press('I am not Ben')
    await expect(station.names).toHaveText(['Cai'])
  })

  await test.step('someone sits down as soon as Cai has left', async () => {
    await answerThree()
    await station.press('That’s not me')
    await onHeldClock(app, expectToFitEveryChild)
    await station.press('Cai has gone')
    await expect(station.names).toHaveText(['Dev'])
  })

  await app.kill()
  await app.launch()
  await expect(station.names).toHaveText(['Dev'])
  const progress = await app.call('progress.ofClass', { classId, studentId: null })
  const accuracyOf = (id) => progress.find(({ student }) => student.id === id).progress.accuracy
  expect(ids.slice(0, 3).map(accuracyOf)).toMatchObject(Array(3).fill({ right: 3, outOf: 3 }))

  await test.step('a game that a power cut interrupts is closed, and a station that was stopped stays so', async () => {
    await app.button('Teacher: stop the station').click()
    for (const name of ['River Pairs', 'Start the station', 'We’re here!']) await child.hands.press(app.button(name))
    await app.button('Pause').waitFor()
    await app.kill()
    await app.launch()
    await station.called()
    expect(await app.call('games.unfinished', { classId })).toEqual([])
    await app.button('Teacher: stop the station').click()
    await app.button('Start the station').waitFor()
    await app.reload()
    await expect(app.button('Start a lesson')).toBeVisible()
  })
})
