import { readFileSync } from 'node:fs'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { addDays } from '../../src/core/learning/days'
import { NO_FILTER } from '../../src/core/learning/filter'
import { DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { localDay } from '../../src/main/server/local-day'
import { expect } from './support/app'
import { onHeldClock } from './support/pace'
import { makeClass } from './support/pairs-table'
import { expectPagesToFit, pagesOf, savePdf } from './support/pdf'
import { OWN_ADDRESS, test } from './support/room'
import { expectAccessible } from './support/screen'
import { Station } from './support/station'

const daysAgo = (count) => addDays(localDay(Date.now()), -count)
const cellsOf = (row) => row.locator('th, td')

/** The rows of an imported check, in which the last facts are wrong. */
function checkRows(given, day, right) {
  return factsIn(PRESETS.upTo12)
    .slice(-25)
    .map((fact, index) => {
      const [a, b] = fact.split('x').map(Number)
      return `Otters,${given},,${day}T12:00:${10 + index}Z,check,recall,${fact},${index < right ? `${a * b},1` : '1,0'}`
    })
}

test('a mock at the station joins the class’s checks, on screen, on paper and as CSV', async ({ app }) => {
  const rows = [checkRows('Ben', daysAgo(20), 18), checkRows('Ben', daysAgo(10), 25), checkRows('Cy', daysAgo(10), 22)]
  app.folder.write('in.csv', ['class,given,family,time,activity,kind,fact,answer,correct', ...rows.flat()].join('\n'))
  app.cli('import-answers', 'in.csv')
  const page = await app.launch()
  const [{ id: classId }] = await app.call('classes.list')
  await app.call('students.add', { classId, students: [{ given: 'Ada', family: '' }] })
  await app.call('classes.setLearning', { classId, learning: { ...DEFAULT_LEARNING, check: 'own-timed' } })
  await app.reload(`/desk/${classId}`)
  await app.link('Checks').click()
  const figures = page.locator('.key-figures dd')
  await expect(figures).toHaveText(['23.5 out of 25', '50% 1 of 2', '2 of 3 children'])
  await expect(page.getByRole('group', { name: 'Not sat yet' }).getByRole('link')).toHaveText(['Ada'])
  await expectAccessible(app)

  const station = new Station(app)
  const { child } = station
  await station.holdClock()
  await station.press('At the station')
  await station.press('Use the Year 4 form')
  expect(await station.called()).toEqual(['Ada'])
  await station.come()
  await child.press('Start')
  async function answer(heading, offBy = 0) {
    await page.getByText(heading).waitFor()
    await child.wait(3000)
    await child.type((await child.read()).answer + offBy)
  }
  for (const number of [1, 2, 3]) await answer(`Practice question ${number}`)
  await child.press('I’m ready')
  for (let number = 1; number <= 25; number += 1) await answer(`Question ${number} of 25`, Number(number <= 5))
  await station.press('Call the next')
  await expect(station.names).toHaveText(['Ben'])
  await station.stop()
  await page.clock.resume()

  await expect(figures).toHaveText(['22.3 out of 25', '33% 1 of 3', '3 of 3 children'])
  await page.getByRole('switch', { name: 'Lowest first' }).click()
  await expect(cellsOf(page.locator('.score-grid tbody:last-child'))).toHaveText(
    [
      ['Ada', '20', '', '', '20'],
      ['Cy', '22', '', '22', ''],
      ['Ben', '25', '18', '25', ''],
    ].flat(),
  )
  await expect(page.getByRole('region', { name: 'Facts that lost most marks' })).toContainText(/12 × 12\s*\d marks?/)

  await page.getByRole('combobox', { name: 'Period' }).selectOption('chosen')
  await page.getByLabel('To', { exact: true }).fill(daysAgo(5))
  await expect(figures.first()).toHaveText('23.5 out of 25')
  const csv = await app.willSaveAs('checks.csv')
  await app.button('Save as CSV').click()
  await page.getByText(`Saved as ${csv}`).waitFor()
  expect(readFileSync(csv, 'utf8')).toContain('Mean out of 25,,,23.5,18.0,23.5,')
  await app.button('Print').click()
  await expect(page.locator('.sheet .key-figures')).toContainText('23.5 out of 25')
  await expectPagesToFit(app)

  const path = app.folder.file('checks.pdf')
  expect(app.cli('report', '--class', 'Otters', '--kind', 'check', '--out', path).status).toBe(0)
  expect(pagesOf(path)).toEqual([expect.stringMatching(/22\.3 out of 25.*Everyone has sat it.*Ben 25 18 25/)])
})

test('probes on paper, at the station and in the room are plotted against a goal', async ({ app, newScreen }) => {
  const page = await app.launch()
  const { classId } = await makeClass(app, ['Ada', 'Ben'])
  await app.reload(`/desk/${classId}/fluency`)
  await expect(page.locator('.key-figures')).toContainText('Not timed')

  await test.step('she marks three weeks of sheets, and a score that cannot be loses nothing', async () => {
    for (const [week, ada] of [12, 8, 10].entries()) {
      await app.button('Enter scores').click()
      await page.getByLabel('The sheets were done on').fill(daysAgo(21 - 7 * week))
      await page.getByRole('textbox', { name: 'Ada' }).focus()
      await page.keyboard.type(`${ada}\n${week === 0 ? 300 : 30}\n`)
      if (week === 0) {
        await expect(page.getByRole('alert')).toContainText('the sheet for Ben has only 80 questions')
        await page.keyboard.press('Backspace')
        await page.keyboard.press('Enter')
      }
      await expect(page.getByRole('dialog')).toBeHidden()
    }
    await expect(page.getByRole('row', { name: /^Ada/ })).toContainText('10 a minute')
  })

  await test.step('a goal starts from their median', async () => {
    await app.link('Set a goal for Ada').click()
    await expect(page.getByRole('dialog')).toContainText('The baseline is 10 a minute.')
    await page.getByLabel('To be reached by').fill(daysAgo(1))
    await expect(page.getByRole('alert')).toHaveText('The goal needs a date that is still to come.')
    await page.getByLabel('To be reached by').fill(daysAgo(-63))
    await page.getByRole('textbox', { name: 'Right answers a minute' }).fill('30')
    await expectAccessible(app)
    await app.button('Save').click()
    await app.button('End the goal').click()
    await app.button('Undo').click()
    await page.getByText('Just begun').waitFor()
    await app.button('Back to the class’s fluency').click()
  })

  await test.step('Ada does one at the station', async () => {
    const station = new Station(app)
    const { child } = station
    await station.holdClock()
    await station.press('At the station')
    await station.come()
    await child.press('Start')
    await page.getByText('Get ready…').waitFor()
    await child.wait(1500)
    for (const offBy of [0, 0, 1, 0, 0]) await child.type((await child.read()).answer + offBy, 10_000)
    await child.wait(10_000)
    await page.getByText('Time’s up. Well done!').waitFor()
    await onHeldClock(app, expectAccessible)
    await station.press('Call the next')
    await expect(station.names).toHaveText(['Ben'])
    await station.stop()
    await page.clock.resume()
    await expect(page.getByRole('row', { name: /^Ada/ })).toContainText(/0 of 45\s*10 s\s*4 a minute.*Below the line/)
    await expectAccessible(app)
  })

  await test.step('the graph and the sheets print', async () => {
    await app.link('Ada').click()
    await page.locator('.goal-graph').waitFor()
    await expectAccessible(app)
    await app.button('Print the graph').click()
    await expectPagesToFit(app)
    const [graph] = pagesOf(await savePdf(app, 'goal.pdf'))
    expect(graph).toMatch(/The goal is 30 right a minute.*Baseline 10 .*On screen 4 in 1 minute 4 12 Below the line/)

    await app.reload(`/desk/${classId}/reports?kind=probeSheets`)
    await expectPagesToFit(app, '.question')
    const [ada, ben, key] = pagesOf(await savePdf(app, 'sheets.pdf'))
    const answers = [...key.matchAll(/(\d+) × (\d+) = ?(\d+)/g)]
    expect(answers.filter(([, a, b, result]) => Number(a) * Number(b) === Number(result))).toHaveLength(80)
    for (const sheet of [ada, ben]) expect(sheet.match(/\d+ × \d+/g)).toEqual(key.match(/\d+ × \d+/g))
  })

  await test.step('the room starts on a probe', async () => {
    await app.reload(`/desk/${classId}/fluency`)
    await app.button('In the room').click()
    await page.getByText('every screen starts on: Probe').waitFor()
    await app.call('room.open', { classId, host: OWN_ADDRESS, port: 0 })
    await expect(app.button('Probe')).toHaveAttribute('aria-pressed', 'true')
    const { url, code } = (await app.call('room.status')).room
    const screen = await newScreen()
    await screen.enter(url, code)
    await screen.sitDown('Ben')
    await screen.press('Start')
    const given = String(await screen.answer())
    const { id } = (await app.call('classes.list'))[0].students[1]
    expect(JSON.stringify(await app.call('progress.answers', { studentIds: [id], filter: NO_FILTER }))).toContain(
      `"given":"${given}"`,
    )
  })
})
