import { joinRoom } from '../support/room-client'
import { expect } from './support/app'
import { sceneOn, setProjector, THIRTY } from './support/lesson'
import { test } from './support/room'
import { answerHer, answerHerByScript, RoomLeader } from './support/room-lead'
import { expectAccessible } from './support/screen'

test('she asks everyone, leads a group and stops them, on one display and two', async ({ app, newScreen }) => {
  app.folder.write('list.csv', `Forename\n${THIRTY.slice(0, -1).join('\n')}`)
  app.cli('import-roster', 'list.csv', '--class', 'Otters')
  const page = await app.launch()
  const she = new RoomLeader(app)
  const picture = (name, of = page) => of.screenshot({ path: test.info().outputPath(`${name}.png`) })
  await app.button('Teacher’s desk').click()
  await app.link('Room').click()
  // Another journey needs the usual port to be free when it restarts.
  await app.call('room.open', {
    classId: (await app.call('classes.list'))[0].id,
    host: '127.0.0.1',
    port: 0,
    facts: ['7x8'],
  })
  await she.addChild('Zoe')

  const { url, code, lessonId } = (await app.call('room.status')).room
  const [{ students }] = await app.call('classes.list')
  const [ada, pair] = [await newScreen(), await newScreen()]
  await Promise.all([ada, pair].map((screen) => screen.enter(url, code)))
  await Promise.all([ada.sitDown('Ada'), pair.sitDown('Ben', 'Zoe')])
  const scripted = await Promise.all(
    students
      .filter(({ given }) => !['Ada', 'Ben', 'Zoe', 'Dev'].includes(given))
      .map(async (student) => {
        const screen = await joinRoom(url, { code })
        await screen.seat(student.id)
        return { ...screen, student }
      }),
  )
  const gave = {}
  const note = (name, given) => ((gave[name] ??= []).push(given), given)

  await test.step('a group practises, and her page holds the whole class', async () => {
    await she.leadGroup(['Ada', 'Kit'], 'Practise')
    await ada.press('Start')
    await ada.warmUp()
    await expect(pair.button('That’s not us')).toBeVisible()
    await app.resize(1024, 768)
    await app.link('Room').scrollIntoViewIfNeeded()
    await picture('desk')
    for (const one of [app.button('Everyone answers'), she.tile('Zoe')]) await expect(one).toBeInViewport({ ratio: 1 })
    await expectAccessible(app)
  })
  const practised = await ada.read()

  await test.step('everyone answers, and those who share do so in secret', async () => {
    const right = await she.askEveryone()
    await ada.button('That’s not me').waitFor()
    await answerHer(ada, note('Ada', right + 1))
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
    await picture('waiting', pair.page)
    for (const [place, one] of scripted.slice(1).entries())
      await answerHerByScript(one, one.student.id, note(one.student.given, right + ([2, 2, 2, 1][place] ?? 0)))
    await expect(sceneOn(page)).toContainText('28 of 29 in')
    await picture('asking')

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
    await expect(page.getByRole('list', { name: 'Missed' })).toContainText('Ben')
    await picture('panel')
    await she.showAnswer(1, 29)
    await expect(wall.getByText('Ben')).toHaveCount(0)

    await she.backToRoom()
    await expect(wall.getByText('29 children are in')).toBeVisible()
    await expect(app.button(/^Hold/)).toHaveCount(0)
    await picture('join', wall)
    await she.press('Class river')
    await expect(wall.getByText('29 answers so far')).toBeVisible()
    await picture('river', wall)
    await setProjector(app, false)
  })

  await test.step('practice carries on where it was, until she says to finish', async () => {
    expect(await ada.read()).toBe(practised)
    await she.setSwitch('Finish this one and stop', true)
    await pair.heading('All done!').waitFor()
    await picture('done', pair.page)
    note('Ada', await ada.answer())
    await ada.press('Home')
    await ada.heading('All done!').waitFor()

    // More orders at once than a screen may fetch in a second.
    for (let count = 0; count < 12; count += 1) await app.call('room.order', { isDoorOpen: true })
    await app.call('room.order', { isFinishing: false })
    await pair.button('That’s not us').waitFor()
  })

  await test.step('the river on her own display locks the desk', async () => {
    await app.call('lock.setPin', { proof: null, pin: '2468' })
    await she.press('Class river')
    await expect(page.getByText('30 answers so far')).toBeVisible()
    await expect.poll(async () => (await app.call('lock.status')).isLocked).toBe(true)
    await app.call('lock.unlock', { pin: '2468' })
    await she.press('Back to the room')
  })

  await test.step('Ada was Dev all along, and the summary has it all', async () => {
    await she.moveAnswers('Ada', 'Dev')
    await ada.heading('Who is at this screen?').waitFor()
    await she.press('The lesson')
    await app.button(/^Everyone answers On/).waitFor()
    await picture('hub')
    await she.press(/^The room/, 'Close the room', 'Close the room', 'Only I can see it')
    await expect(page.getByText('Heard from 28 of 30 children')).toBeVisible()
  })

  const { Ada, ...others } = gave
  const logged = {}
  for (const { studentId, given, outcome } of (await app.call('lessons.summary', { lessonId })).answers)
    (logged[students.find(({ id }) => id === studentId).given] ??= []).push(given ? Number(given) : outcome)
  expect(logged).toEqual({ ...others, Dev: Ada })
})
