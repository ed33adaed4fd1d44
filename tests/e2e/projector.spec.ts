import { expect, test, type App } from './support/app'
import { sceneOn, setProjector, sumOn, Teacher, THIRTY } from './support/lesson'
import { makeClass } from './support/pairs-table'
import { expectPagesToFit, pagesOf, savePdf } from './support/pdf'
import { expectAccessible, expectToFit } from './support/screen'

async function openStartPage(app: App) {
  await app.launch()
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  const { classId } = await makeClass(app, THIRTY)
  await app.reload()
  const teacher = new Teacher(app)
  await teacher.press('Start a lesson', 'Dot')
  const answers = async () => {
    const { id } = await app.call('lessons.open', { classId })
    return (await app.call('lessons.summary', { lessonId: id })).answers
  }
  return { teacher, answers }
}

const windowsOf = (app: App) =>
  app.electron.evaluate(async ({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .map((window) => ({ x: window.getBounds().x, isFullScreen: window.isFullScreen() }))
      .sort((one, other) => one.x - other.x),
  )

test('with one display, a clicker runs the lesson, a kill loses nothing, and results stay covered', async ({ app }) => {
  const { teacher, answers } = await openStartPage(app)
  await expectToFit(app)
  await teacher.press('Change today’s facts', '2×2', '7×8')
  await expectAccessible(app)
  await teacher.press('Save', 'Start with the plan')

  const title = app.page.getByRole('heading', { level: 1 })
  await expect(title).toHaveText('Teach: 1 of 12')
  await expect.poll(() => windowsOf(app)).toMatchObject([{ isFullScreen: true }])
  await teacher.keys('F5', 'Escape', 'Shift+F5', 'PageDown', 'ArrowRight', 'ArrowDown', 'PageUp', '.')
  await expect(sceneOn(app.page)).toHaveCount(0)
  await teacher.keys('PageDown')
  await expect(title).toHaveText('Teach: 3 of 12')
  await teacher.keys('PageUp', 'ArrowLeft')
  const story = sceneOn(app.page).locator('.story')
  const shareOfHeight = await story.evaluate((text) => parseFloat(getComputedStyle(text).fontSize) / innerHeight)
  expect(shareOfHeight, 'the smallest words can be read from the back').toBeGreaterThan(1 / 25)
  await expectAccessible(app)

  await teacher.press('Round the class')
  const first = await teacher.turn()
  await expectToFit(app)
  await teacher.keys('Enter', ' ', '9', '8', '7')
  await expect(app.page.getByRole('status', { name: 'Type what was said' })).toHaveText('•••')
  await teacher.mark(['Enter'])
  const afterMiss = await app.page.locator('main').innerHTML()
  expect(await answers()).toMatchObject([{ given: '987', outcome: 'wrong' }])
  await teacher.keys('PageUp')
  expect(await teacher.turn()).toEqual(first)
  // The second of two quick presses would have called the next child, and a third would have marked them.
  await app.page.evaluate(() =>
    [1, 2, 3].forEach(() =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true })),
    ),
  )
  await expect(sceneOn(app.page)).toContainText(String(first.a * first.b))
  await expect.poll(() => app.page.locator('main').innerHTML()).toBe(afterMiss)
  await teacher.press('Next child')
  const second = await teacher.turn()

  await app.kill()
  await app.launch()
  await teacher.press('Carry on with the lesson')
  expect(await teacher.turn()).toEqual(second)
  expect(await answers()).toMatchObject([{ outcome: 'right', fact: { a: first.a, b: first.b } }])
  await teacher.keys('p')
  await expect(sceneOn(app.page)).toContainText('Back in a moment')
  await teacher.press('Carry on', 'Show me', 'Boards up')
  await expect(sceneOn(app.page)).toContainText('Show me!')
  expect(await app.page.content()).not.toContain('Esme')
  await teacher.press('Choose an activity')
  await expectToFit(app)

  await teacher.press('End the lesson', 'End the lesson')
  await expect(app.page.getByRole('heading', { name: 'For the teacher’s eyes' })).toBeVisible()
  expect(await app.page.content()).not.toContain('Esme')
  await expectAccessible(app)
  await teacher.press('Only I can see it')
  await expect(app.page.getByRole('list', { name: 'Not heard from' }).getByRole('listitem')).toHaveCount(28)
  await expect.poll(() => windowsOf(app)).toMatchObject([{ isFullScreen: false }])
  await teacher.press('Mark Show me: 1 question', 'Esme')
  await expectAccessible(app)
  await teacher.keys('c')
  await teacher.press('Done', 'Home', 'Start a lesson', 'Past lessons')
  await expectAccessible(app)
  await app.page.getByRole('dialog').getByRole('link').click()
  await teacher.press('Only I can see it')
  await expect(app.page.getByRole('heading', { name: 'Heard from 29 of 29 children' })).toBeVisible()
  await expect(app.page.getByRole('table')).toContainText(/28 of 29.*Esme/)
  await expectAccessible(app)

  await teacher.press(/desk/)
  await app.link('Help').click()
  await expectAccessible(app)
  await app.button('Print this guide').click()
  await expectPagesToFit(app)
  expect(pagesOf(await savePdf(app, 'guide.pdf'))).toEqual([
    expect.stringMatching(/Your first lesson.*Blank the screen/),
  ])
})

test('with two displays, her panel stays on the PC, and unplugging loses nothing', async ({ app }) => {
  const { teacher, answers } = await openStartPage(app)
  await teacher.press('Choose an activity')
  await app.button(/^Teach/).waitFor()
  await app.call('lock.setPin', { proof: null, pin: '2580' })
  let wall = await setProjector(app, true)
  await expect(sceneOn(wall)).toContainText('Hello, Otters!')
  await expect
    .poll(() => windowsOf(app))
    .toEqual([
      { x: 0, isFullScreen: false },
      { x: 1400, isFullScreen: true },
    ])

  await teacher.press(/^Round the class/)
  const { name } = await teacher.turn(wall)
  await teacher.mark('w', wall)
  await expect(app.page.getByText(`${name} missed`)).toBeVisible()
  expect(await wall.locator('body').innerText()).not.toMatch(/missed|right/i)
  await expectAccessible(app)
  await expectAccessible({ page: wall })

  await teacher.keys('n', 'PageDown')
  const { a, b } = await sumOn(wall)
  await teacher.press('Esme', 'Kai')
  await expect(app.page.getByText('27 right, 2 missed')).toBeVisible()
  await expectAccessible(app)
  expect(await wall.content()).not.toContain('Esme')

  await setProjector(app, false)
  await expect(app.button(/^Esme/)).toHaveCount(0)
  await expect(sceneOn(app.page)).toContainText(`${a} × ${b} = ?`)
  await expect.poll(() => windowsOf(app)).toMatchObject([{ isFullScreen: true }])
  wall = await setProjector(app, true)
  await expect(app.page.getByText('27 right, 2 missed')).toBeVisible()
  await app.page.getByRole('switch', { name: /They could copy/ }).click()
  await teacher.keys('c')
  await expect(sceneOn(wall)).toContainText(`= ${a * b}`)
  const shown = (await answers()).filter(({ activity }) => activity === 'showMe')
  expect(shown.filter(({ outcome, assisted }) => outcome === 'right' && assisted)).toHaveLength(27)

  await teacher.press('Who is absent?', 'Zoe')
  await app.page.getByRole('switch', { name: /Not here at all today: Zoe/ }).click()
  await expectAccessible(app)
  await teacher.press('Save')
  await expect(app.page.getByText('Recorded: 26 right, 2 missed')).toBeVisible()

  await teacher.press('Choose an activity', /^Target Dice/)
  await expectAccessible(app)
  await teacher.press('Start the game')
  await wall.getByRole('button', { name: 'Pause' }).click()
  await wall.getByRole('dialog').getByRole('button', { name: 'Save and finish later' }).click()
  await expect(sceneOn(wall)).toContainText('Hello, Otters!')
  await teacher.press(/^River Pairs/, 'Start the game')
  await wall.getByRole('button', { name: 'Pause' }).waitFor()
  const [, gameId] = /led\/([\w-]+)/.exec(wall.url())
  await setProjector(app, false)
  await app.button('Pause').waitFor()
  expect(app.page.url()).toContain(gameId)

  // The children had the keys, so the PIN is asked for once, and the lesson goes on.
  await teacher.press('Pause', 'Save and finish later', /^Round the class/)
  await expect(app.page.getByRole('dialog').getByLabel(/PIN/).first()).toBeFocused()
  await teacher.keys(...'2580', 'Enter')
  expect((await teacher.turn()).name).not.toBe(name)
})
