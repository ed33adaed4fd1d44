import { parse } from 'csv-parse/sync'
import { keyOf, parseFact } from '../../src/core/facts/fact'
import { expect, test } from './support/app'
import { sceneOn, sumOn, Teacher, THIRTY } from './support/lesson'
import { makeClass, PairsTable } from './support/pairs-table'
import { markSheets, printSheets } from './support/paper'
import { expectAccessible } from './support/screen'
import { Station } from './support/station'

const ABSENT = ['Dot', 'Omar']
const PRESENT = THIRTY.filter((name) => !ABSENT.includes(name))

/** One answer in words. What was said is compared only for a miss, since a right answer says it already. */
function answerText(activity, fact, outcome, said = '') {
  return [activity, keyOf(fact), outcome, outcome === 'wrong' ? said : ''].join(' ')
}

/** 50 in all, on the first 25 sheets: one in each five is a blank, and two have the child's answer typed. */
function mistakesOn(place) {
  if (place >= 25) return []
  const given = (n) => ['blank', 997, 998][n % 5]
  return [0, 1].map((n) => ({ index: n * 10 + (place % 10), given: given(place * 2 + n) }))
}

test('a lesson for 30 with two absent, on the projector, at the station and on paper', async ({ app }) => {
  const page = await app.launch()
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const { classId } = await makeClass(app, THIRTY)
  await app.reload(`/desk/${classId}`)
  const teacher = new Teacher(app)
  // What each child did, as the test saw it on the screen and on the sheets.
  const gave = Object.fromEntries(THIRTY.map((name) => [name, []]))

  await test.step('Teach', async () => {
    await teacher.press(/lesson/, ...ABSENT, 'Start with the plan')
    await expect(sceneOn(page)).toBeVisible()
    for (let slide = 1; slide <= 12; slide++) await page.keyboard.press('PageDown')
    await expect(sceneOn(page)).toContainText('Now it’s your turn!')
    await teacher.keys('ArrowRight')
  })

  await test.step('Round the class', async () => {
    const called = []
    for (const place of PRESENT.keys()) {
      const { name, ...fact } = await teacher.turn()
      called.push(name)
      if (place === 5) {
        await teacher.keys('s')
        await expect(sceneOn(page).getByRole('heading')).not.toHaveText(name)
        continue
      }
      if (place === 9) {
        await teacher.mark('w')
        await teacher.keys('u')
        expect(await teacher.turn()).toEqual({ name, ...fact })
      }
      const [keys, outcome, said] = [
        ['w', 'wrong'],
        ['d', 'dont-know'],
        [[...'999', 'Enter'], 'wrong', '999'],
        [[...String(fact.a * fact.b), 'Enter'], 'right'],
      ][place % 14] ?? ['r', 'right']
      await teacher.mark(keys)
      gave[name].push(answerText('round', fact, outcome, said))
      await page.keyboard.press(place % 2 === 0 ? 'PageDown' : 'ArrowRight')
    }
    expect(called.toSorted()).toEqual(PRESENT)
  })

  await test.step('Show me, marked afterwards', async () => {
    const missers = [['Ada', 'Kai', 'Zoe'], []]
    await teacher.keys('n')
    for (const missed of missers) {
      await expect(sceneOn(page)).toContainText('Write it on your board')
      const fact = await sumOn(page)
      for (const name of PRESENT) gave[name].push(answerText('showMe', fact, missed.includes(name) ? 'wrong' : 'right'))
      await teacher.keys('PageDown', 'ArrowRight')
      await expect(sceneOn(page)).toContainText(`= ${fact.a * fact.b}`)
      await teacher.keys('ArrowDown')
    }
    await teacher.keys('l')
    await teacher.press('Mark Show me: 2 questions', 'Only I can see it', ...missers[0], 'Confirm')
    await expect(page.getByText('28 right, 0 missed')).toBeVisible()
    await teacher.press('Confirm', 'Done')
  })

  await test.step('A game in teams, whose answers go to no child', async () => {
    // The same deal in every run. The reload below gives the page its luck back.
    await app.fixLuck(0.25)
    await teacher.press(/^River Pairs/, 'Start the game')
    const table = new PairsTable(app)
    await table.openCurtain()
    while (await app.button('No more pairs').isVisible()) await table.moveBy('No more pairs')
    await table.pick((await table.hand())[0])
    await table.moveBy('I don’t know')
    await teacher.press('Got it', 'Pause', /^Save/)
    await app.button(/^The station/).waitFor()
    await page.reload()
  })

  await test.step('The station', async () => {
    const station = new Station(app)
    await teacher.press(/^The station/, /^2 min/)
    await expectAccessible(app)
    await station.holdClock()
    await station.press('Start the station')
    for (const missedEvery of [2, 3]) {
      let count = 0
      const { name, asked } = await station.takeTurn({ misses: () => ++count % missedEvery === 0 })
      expect(asked.length).toBeGreaterThan(2)
      for (const { fact, answer, isMissed } of asked)
        gave[name].push(
          answerText('practice', parseFact(fact.replace(' × ', 'x')), isMissed ? 'wrong' : 'right', answer + 1),
        )
    }
    // Dot is next on the register after Dev, and is passed over.
    const passedOver = []
    while (!passedOver.includes('Eli')) {
      const [name] = await station.called()
      passedOver.push(name)
      await station.press(`Not here: ${name}`)
      await expect(station.names).not.toHaveText([name])
    }
    expect(passedOver).not.toContain('Dot')
    await station.stop()
    await page.clock.resume()
  })

  await test.step('Paper', async () => {
    await teacher.press(/^Paper/, 'Only I can see it')
    const sheets = await printSheets(app)
    expect(sheets.map(({ name, questions }) => [name, questions.length])).toEqual(PRESENT.map((name) => [name, 20]))
    expect(sheets.flatMap((_, place) => mistakesOn(place))).toHaveLength(50)
    for (const [place, { name, questions }] of sheets.entries()) {
      for (const [index, fact] of questions.entries()) {
        const mistake = mistakesOn(place).find((one) => one.index === index)
        const outcome = mistake?.given === 'blank' ? 'blank' : mistake ? 'wrong' : 'right'
        gave[name].push(answerText('paper', fact, outcome, mistake?.given))
      }
    }
    const keyCount = await markSheets(app, sheets, (_, place) => mistakesOn(place))
    console.log(`Marking 28 sheets of 20 questions with 50 mistakes took ${keyCount} key presses`)
    expect(keyCount).toBeLessThanOrEqual(150)
    await app.button('Back to the lesson').first().click()
  })

  await test.step('The summary', async () => {
    await teacher.press('End the lesson', 'End the lesson', 'Only I can see it')
    await expect(page.getByRole('heading', { name: 'Heard from 28 of 28 children' })).toBeVisible()
    await expect(page.getByRole('list', { name: 'Absent' }).getByRole('listitem')).toHaveText(ABSENT)
    const all = Object.values(gave).flat()
    const countOf = (outcome) => all.filter((text) => text.includes(` ${outcome} `)).length
    await expect(page.getByText(`Right: ${countOf('right')} of ${all.length - countOf('blank')}`)).toBeVisible()
    await expect(page.getByRole('region', { name: 'The teams' })).toContainText('0 of 1 right')
    await expectAccessible(app)
  })

  await app.kill()
  const logged = Object.fromEntries(THIRTY.map((name) => [name, []]))
  for (const { given, activity, fact, outcome, answer } of parse(app.cli('export-answers').stdout, {
    columns: true,
    bom: true,
  }))
    logged[given].push(answerText(activity, parseFact(fact), outcome, answer))
  for (const name of THIRTY) expect(logged[name].toSorted(), name).toEqual(gave[name].toSorted())
  expect(THIRTY.filter((name) => logged[name].length === 0)).toEqual(ABSENT)
})
