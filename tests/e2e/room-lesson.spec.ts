import { expect } from './support/app'
import { sceneOn, setProjector, THIRTY } from './support/lesson'
import { inSchool, logOf, test } from './support/room'
import { RaceScreen, raceToEnd } from './support/room-dice'
import { answerHer, RoomLeader } from './support/room-lead'
import { playPairsAt } from './support/room-pairs'
import { expectAccessible } from './support/screen'
import { ScriptedChild } from './support/scripted-child'

const IN_BROWSERS = ['Ada', 'Ben', 'Zoe', 'Cara', 'Esme']

test('a class of 30 has a whole lesson in the room, and each child’s log is what they typed', async ({
  app,
  newScreen,
}) => {
  test.setTimeout(600_000)
  app.folder.write(
    'list.csv',
    ['Forename,Surname', ...THIRTY.slice(0, -1).map((name) => `${name},Fairweather`)].join('\n'),
  )
  app.cli('import-roster', 'list.csv', '--class', 'Otters')
  await app.launch()
  const she = new RoomLeader(app)
  const picture = (name, of = app.page) => of.screenshot({ path: test.info().outputPath(`${name}.png`) })
  const typed = {}
  const note = (name, given) => ((typed[name] ??= []).push(given === 'dont-know' ? '?' : String(given)), given)

  await app.button('Teacher’s desk').click()
  await app.link('Room').click()
  await app.page.getByLabel('Network').selectOption('127.0.0.1')
  await app.button('Open the room').dblclick()
  await she.addChild('Zoe')
  const [address, spacedCode] = await app.page.getByRole('definition').allInnerTexts()
  const [url, code] = [`http://${address}`, spacedCode.replace(/\s/g, '')]
  const [{ id: classId, students }] = await app.call('classes.list')
  const browsers = [await newScreen(), await newScreen(), await newScreen(), await newScreen()]
  const [ada, pair, cara, esme] = browsers
  const scripted = students
    .filter(({ given }) => ![...IN_BROWSERS, 'Dev'].includes(given))
    .map((student) => new ScriptedChild({ url, code, classId }, student, note))
  const allScripted = (work) => Promise.all(scripted.map(work))
  // A busy machine must not run out the clock on the browsers' check, or on their table.
  const { id: esmesId } = students.find(({ given }) => given === 'Esme')
  await app.call('comfort.set', { studentId: esmesId, name: 'noTimeLimits', isOn: true })

  await test.step('a wrong code is refused, and the QR code needs no typing', async () => {
    await ada.page.goto(inSchool(url))
    expect(await ada.page.evaluate(() => isSecureContext)).toBe(false)
    await expect(ada.page.getByLabel('Type the code on the board')).toBeFocused()
    await ada.page.keyboard.type('000000')
    await expect(ada.page.getByText('That is not the code.')).toBeVisible()
    await ada.expectToFit('code')
    await ada.page.keyboard.type(code)
    await ada.press('That’s me')
    await expect(ada.page.getByText('Press your picture first.')).toBeVisible()
    await ada.sitDown('Ada')
    await ada.button('That’s not me').waitFor()
    await ada.expectToFit('home')

    await pair.page.goto(`${inSchool(url)}/?code=${code}`)
    await pair.button('Ada').click({ force: true })
    await expect(pair.page.getByText(/Ada.? is already at another screen/)).toBeVisible()
    expect(pair.page.url()).not.toContain(code)
    await pair.expectToFit('seats')
    await Promise.all([
      pair.sitDown('Ben', 'Zoe'),
      cara.enter(url, code).then(() => cara.sitDown('Cara')),
      esme.enter(url, code).then(() => esme.sitDown('Esme')),
      allScripted((child) => child.connect()),
    ])
    await expect(app.page.getByRole('heading', { name: '29 of 30 in the room' })).toBeVisible()
  })

  await test.step('a group practises and then everyone, and a shared screen takes turns', async () => {
    await she.leadGroup(['Ada', 'Kit'], 'Practise')
    await ada.button('Start').waitFor()
    await ada.expectToFit('river')
    await ada.press('Start')
    await ada.warmUp()
    await ada.expectToFit('question')
    note('Ada', await ada.answer())
    await expect(pair.button('That’s not us')).toBeVisible()

    await she.press('Practise')
    await pair.heading('Whose turn?').waitFor()
    await pair.expectToFit('turn')
    await pair.press('Zoe')
    await pair.press('Start')
    await pair.warmUp()
    await (await pair.type(note('Zoe', (await pair.read()) + 1))).saved()
    await pair.expectToFit('correction')
    await allScripted((child, place) => child.practise(3, Number(place < 2)))
  })

  await test.step('her page holds the whole class, and shows who is stuck only while she holds a key', async () => {
    await expect(app.page.getByText('2 stuck')).toBeVisible()
    await expect(app.button(/Stuck$/)).toHaveCount(0)
    await app.resize(1024, 768)
    await app.page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded()
    await picture('desk')
    for (const one of [app.button('Everyone answers'), she.tile('Zoe')]) await expect(one).toBeInViewport({ ratio: 1 })
    await expectAccessible(app)
    await app.page.keyboard.down('Shift')
    await expect(app.button(/Stuck$/)).toHaveCount(2)
    await app.page.keyboard.up('Shift')
    await she.press('Show the class')
    await expect(app.page.getByText('29 children are in')).toBeVisible()
    await app.page.keyboard.press('Escape')
  })

  await test.step('Eyes on me covers the question, and nothing typed behind it counts', async () => {
    await she.setSwitch('Eyes on me', true)
    await ada.heading('Look at your teacher').waitFor()
    await ada.expectToFit('eyes')
    await ada.page.keyboard.type('99')
    await ada.page.keyboard.press('Enter')
    await she.setSwitch('Eyes on me', false)
    await expect(ada.heading('Look at your teacher')).toBeHidden()
    note('Ada', await ada.answer())
    await she.setSwitch('Mute them all', true)
    await ada.button('Turn sound on').waitFor()
  })
  const practised = await ada.read()

  await test.step('everyone answers, and those who share do so in secret', async () => {
    const right = await she.askEveryone()
    await ada.button('That’s not me').waitFor()
    await answerHer(ada, note('Ada', right + 1))
    await answerHer(cara, note('Cara', right))
    await pair.expectToFit('whose-turn')
    await pair.press('Ben')
    await pair.page.getByText('Everyone else, look away').waitFor()
    await pair.page.keyboard.type(String(note('Ben', right)))
    await expect(pair.page.getByRole('status', { name: 'Your answer' })).toHaveText(/^•+$/)
    await pair.expectToFit('secret')
    await pair.press('OK')
    await pair.heading('Whose turn?').waitFor()
    await pair.page.reload()
    await answerHer(pair, note('Zoe', 'dont-know'), 'Zoe')
    await allScripted((child, place) => child.answerHer(right + ([2, 2, 2, 1][place] ?? 0)))

    expect(await she.showAnswer(28, 29)).toEqual([right + 2, right + 1])
    await picture('revealed')
    await expectAccessible(app)
    await expect(ada.page.getByText(`You typed ${right + 1}.`)).toBeVisible()
    await ada.expectToFit('answer')
    await pair.page.getByRole('figure').waitFor()
    await expect(pair.page.getByText(/^You (typed|were)/)).toHaveCount(0)
  })

  await test.step('with two displays she sees who, and the wall does not', async () => {
    const wall = (she.wall = await setProjector(app, true))
    const right = await she.nextQuestion()
    await answerHer(pair, note('Ben', right + 1), 'Ben')
    await expect(app.page.getByRole('list', { name: 'Missed' })).toContainText('Ben')
    await she.showAnswer(1, 29)
    await expect(sceneOn(wall)).not.toContainText('Ben')

    await she.backToRoom()
    await expect(wall.getByText('29 children are in')).toBeVisible()
    await expect(app.button(/^Hold/)).toHaveCount(0)
    await she.press('Class river')
    await expect(wall.getByText(`${Object.values(typed).flat().length} answers so far`)).toBeVisible()
    await picture('class-river', wall)
    await setProjector(app, false)
  })

  await test.step('practice carries on where it was, until she says to finish', async () => {
    expect(await ada.read()).toBe(practised)
    await she.setSwitch('Finish this one and stop', true)
    await cara.heading('All done!').waitFor()
    note('Ada', await ada.answer())
    await ada.press('Home')
    await ada.heading('All done!').waitFor()

    // More orders at once than a screen may fetch in a second.
    for (let count = 0; count < 12; count += 1) await app.call('room.order', { isDoorOpen: true })
    await app.call('room.order', { isFinishing: false })
    await cara.button('Start').waitFor()
  })

  await test.step('one child is set to learn, and one who took the wrong name gets her own', async () => {
    await she.tile('Cara').click()
    await app.page.getByRole('dialog').getByRole('button', { name: 'Learn' }).click()
    await cara.button(/meet the animals/i).waitFor()
    await cara.expectToFit('learn')
    await cara.press(/meet the animals/i)
    await cara.button('Next').waitFor()
    await cara.expectToFit('animal')
    await app.page.keyboard.press('Escape')

    await she.moveAnswers('Ada', 'Dev')
    await ada.sitDown('Dev')
    await expect(ada.heading(/Dev/)).toBeVisible()
    typed.Dev = typed.Ada
    delete typed.Ada
  })

  await test.step('everyone sits the check, and the scores arrive as they finish', async () => {
    await she.press('Tables check')
    await esme.heading('Tables check').waitFor()
    await esme.expectToFit('check')
    await pair.heading('Whose turn?').waitFor()
    await allScripted((child, place) => child.sitCheck(place % 4))
    await expect(app.page.getByText('24 finished the check')).toBeVisible()
    await app.page.keyboard.down('Shift')
    await expect(app.button(/25 of 25$/)).toHaveCount(6)
    await picture('scores')
    await app.page.keyboard.up('Shift')
  })

  const tablesNow = async () => (await app.call('tables.list')).tables

  /** The browsers get a table to themselves, and the others come to the game after them. */
  async function goToTables(game) {
    await she.leadGroup(['Dev', 'Ben', 'Zoe', 'Cara', 'Esme'], game)
    await expect.poll(tablesNow).toHaveLength(1)
    await she.press(game)
    await expect.poll(async () => (await tablesNow()).flatMap(({ screens }) => screens.flat())).toHaveLength(29)
  }

  await test.step('they play River Pairs at tables, and her PC is killed in the middle', async () => {
    await goToTables('River Pairs')
    await picture('tables')
    const [[movedId]] = (await tablesNow())[1].screens
    await she.press(students.find(({ id }) => id === movedId).given)
    await picture('move')
    await app.page
      .getByRole('dialog')
      .getByRole('button', { name: /^Table 7/ })
      .click()
    await app.page.getByRole('dialog').waitFor({ state: 'hidden' })
    await allScripted((child) => child.goToTable())
    const seen = new Set()

    async function playRounds(count) {
      for (let round = 0; round < count; round += 1) {
        for (const screen of browsers) {
          const look = (stage) => !seen.has(stage) && seen.add(stage) && screen.expectToFit(`pairs-${stage}`)
          await playPairsAt(screen, { note: (name, _kind, given) => note(name, given), look, isWrong: round === 3 })
        }
        await allScripted((child) => child.playPairs())
      }
    }

    await playRounds(12)
    const before = scripted.map(({ table }) => table.gameId)
    await app.kill()
    for (const screen of browsers) await screen.heading('Wait a moment').waitFor()
    await app.launch()
    await app.reload(`/desk/${classId}/room`)
    for (const screen of browsers) await screen.heading('Wait a moment').waitFor({ state: 'hidden' })
    await allScripted((child) => child.connect().then(() => child.goToTable()))
    expect(scripted.map(({ table }) => table.gameId)).toEqual(before)
    const answerCount = () => Object.values(typed).flat().length
    const countBefore = answerCount()
    await playRounds(8)
    expect(answerCount()).toBeGreaterThan(countBefore)
  })

  await test.step('they race Target Dice across screens', async () => {
    await she.press('Free choice')
    await goToTables('Target Dice')
    await allScripted((child) => child.raceToEnd())
    const race = new RaceScreen(cara)
    while (!(await race.read()).isBuilding) for (const screen of browsers) await new RaceScreen(screen).roll()
    await cara.expectToFit('dice')
    await picture('dice-team', pair.page)
    expect((await raceToEnd(browsers)).flat().length).toBeGreaterThan(1)
    await cara.expectToFit('dice-finish')
  })

  await test.step('the river on her own display locks the desk', async () => {
    await app.call('lock.setPin', { proof: null, pin: '2468' })
    await she.press('Class river')
    await expect(app.page.getByText(/answers so far/)).toBeVisible()
    await expect.poll(async () => (await app.call('lock.status')).isLocked).toBe(true)
    await app.call('lock.unlock', { pin: '2468' })
    await she.press('Back to the room')
  })

  await test.step('quitting warns her, and closing the room ends the one lesson', async () => {
    await (await app.electron.browserWindow(app.page)).evaluate(async (window) => window.close())
    await expect(app.page.getByRole('heading', { name: 'The room is still open' })).toBeVisible()
    await she.press('Cancel', 'The lesson')
    await app.button(/^Everyone answers/).waitFor()
    await she.press(/^The room/, 'Close the room', 'Close the room', 'Only I can see it')
    await expect(app.page.getByText('Heard from 29 of 30 children')).toBeVisible()
    await expect(app.page.getByText(/Tables check: 600; River Pairs: \d+/)).toBeVisible()
    await picture('summary')
    await expect(ada.page.getByText('This screen has left the room.')).toBeVisible()
    await allScripted(({ screen }) => screen.dropped)
    await app.call('lock.goWithoutPin', { proof: { pin: '2468' } })
  })

  expect(JSON.stringify(scripted.map(({ heard }) => heard))).not.toContain('Fairweather')
  expect(logOf(app, String)).toEqual(typed)
})
