import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { answersFile } from '../support/files'
import { expect, type App } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { sceneOn } from './support/lesson'
import { onHeldClock } from './support/pace'
import { expectPagesToFit, pagesOf, savePdf } from './support/pdf'
import { OWN_ADDRESS, test } from './support/room'
import { expectAccessible } from './support/screen'
import { Sitting } from './support/sitting'

/** The widest sums and the tallest arrays. */
const PRODUCTS = { '11x12': 132, '12x12': 144 }
const DECK = { ...PRESETS.upTo12, switchedOff: factsIn(PRESETS.upTo12).filter((fact) => !(fact in PRODUCTS)) }

/** Ada has both multiplications secure. Ben has them too, in a set of his own. */
async function openOtters(app: App, deck) {
  const rows = ['Ada', 'Ben'].flatMap((name) =>
    ['02', '03'].flatMap((day) =>
      Object.entries(PRODUCTS).map(
        ([fact, product]) => `Otters,${name},,2026-03-${day}T10:00:00Z,quiz,recall,${fact},,${product},1,,`,
      ),
    ),
  )
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFile(...rows))).stderr).toBe('')
  await app.launch()
  const [{ id: classId, students, learning }] = await app.call('classes.list')
  await app.call('classes.setDeck', { classId, deck })
  await app.call('classes.setLearning', { classId, learning: { ...learning, practiceMinutes: 2 } })
  await app.call('students.setOwnSet', { studentId: students[1].id, ownSet: DECK })
  return { classId, adaId: students[0].id, page: app.page }
}

test('one switch brings division to a child, and her misses reach its own grid and report', async ({ app }) => {
  const { classId, adaId, page } = await openOtters(app, DECK)
  const child = new Sitting(app)

  await test.step('the switch, and the child whom it does not reach', async () => {
    await app.reload(`/desk/${classId}/deck`)
    await page.getByRole('switch', { name: /^With division/ }).click()
    await expect(page.getByText('Ben has a set of their own, with no division.')).toBeVisible()
    await app.button('Switch division on for them').click()
    await expect(page.getByText('with no division')).toBeHidden()
    await app.reload()
    await child.holdClock()
  })

  await test.step('Learn shows a triangle, and covers its corner', async () => {
    for (const button of [/^Learn/, 'Ben', '÷ Divide', 'Divide by 12']) await child.press(button)
    await expect(page.getByRole('img', { name: /with 132 at the top, and 12 and 11 below/ })).toBeVisible()
    await child.press('Cover it')
    await expect(page.locator('.card-panel .division-card')).not.toContainText('11')
    await onHeldClock(app, expectToFitEveryChild)
    await child.type(11)
    for (const button of ['Pause', /^Stop/]) await child.press(button)
  })

  await test.step('in practice she subtracts, and is shown the answer', async () => {
    for (const button of [/^Practise/, 'Ada', 'Start']) await child.press(button)
    await child.warmUp(1000)
    for (let asked = await child.read(); asked.fact !== '144 ÷ 12'; asked = await child.read())
      await child.type(asked.answer)
    await child.type(132)
    await expect(page.getByRole('heading', { name: '144 ÷ 12 is 12. Now you type it.' })).toBeVisible()
    await page.clock.resume()
  })

  await test.step('the desk keeps the two apart', async () => {
    await app.reload(`/desk/${classId}/student/${adaId}`)
    await expect(app.button(/^12 × 12: Secure/).first()).toBeVisible()
    await app.button('÷ Division').click()
    await expect(app.button(/^144 ÷ 12: Needs work/).first()).toBeVisible()
    await expect(page.getByRole('region', { name: 'Missed most' })).toContainText('said 132 for 144 ÷ 12')
    await expectAccessible(app)
    await app.goTo('Progress', 'Why they miss')
    await expect(app.button(/^Subtracted/)).toContainText('1 of 1')
  })

  await test.step('so does the report', async () => {
    await app.reload(`/desk/${classId}/reports?studentId=${adaId}`)
    await expectPagesToFit(app)
    const [front, division, ...more] = pagesOf(await savePdf(app, 'report.pdf'))
    expect(front).toMatch(/knows every multiplication that is set/i)
    expect(front).toContain('Next step Practise 144 ÷ 12')
    expect(front).not.toContain('nothing to catch up on')
    expect(division).toMatch(/Division progress report.*Facts to work on 144 ÷ 12 = 12 right 0 of 1/)
    expect([more, division.includes('Subtracted')]).toEqual([[], false])
    await page.getByText('Wrong answers', { exact: true }).click()
    await expect(page.locator('.print-panel .scaled-page')).toHaveCount(3)
    await expectPagesToFit(app)
    expect(pagesOf(await savePdf(app, 'causes.pdf')).at(-1)).toContain('Subtracted 1')
  })
})

test('a division is asked in the room, and printed on worksheets and flash cards', async ({ app, newScreen }) => {
  const { classId, page } = await openOtters(app, { ...DECK, withDivision: true })
  await app.call('room.open', { classId, host: OWN_ADDRESS, facts: ['12x12'] })
  const { url, code, lessonId } = (await app.call('room.status')).room
  const ada = await newScreen()
  await ada.enter(url, code)
  await ada.sitDown('Ada')
  await app.reload(`/lesson/${lessonId}`)

  const command = (one) => app.call('lessons.command', { lessonId, command: one })
  await command({ type: 'open', activity: 'everyone' })
  await command({ type: 'skip' })
  await expect(ada.page.getByRole('region', { name: 'Question', exact: true })).toContainText('144 ÷ 12')
  await (await ada.type(12)).saved()
  await command({ type: 'next' })
  await expect(sceneOn(page)).toContainText('144 in rows of 12 makes 12 rows.')
  await expect(ada.page.locator('.own.right')).toBeVisible()
  await ada.expectToFit('division')
  await app.call('room.close')

  await app.reload(`/desk/${classId}/paper`)
  await expectPagesToFit(app, 'li')
  await expect(page.locator('.print-panel .sheet').first()).toContainText('144 ÷ 12 =')
  await app.reload(`/desk/${classId}/reports?kind=flashCards`)
  await expectPagesToFit(app, 'li')
  await expect(page.locator('.print-panel .family').first().locator('p')).toHaveText([
    '11 × 12 = 132',
    '12 × 11 = 132',
    '132 ÷ 11 = 12',
    '132 ÷ 12 = 11',
  ])
})
