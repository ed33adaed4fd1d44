import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { joinRoom } from '../support/room-client'
import { rightAnswerIn } from '../support/sitting-views'
import { expect } from './support/app'
import { flags, program } from './support/program'
import { inSchool, logOf, openRoomFor, test } from './support/room'
import { expectAccessible } from './support/screen'
import { weakLinkTo } from './support/weak-link'

const NAMES =
  `Ada Ben Cy Dev Ella Finn Gita Hugo Isla Jun Kuba Leila Milo Nia Omar Pia Quinn Rosa Sami Tess Uma Vik Wren
  Xavi Yara Zain Alexandria Bartholomew Chidi Dina`.split(/\s+/)

function addOtters(app, names) {
  app.folder.write('list.csv', `Forename,Surname\n${names.map((name) => `${name},Fairweather`).join('\n')}`)
  expect(app.cli('import-roster', 'list.csv', '--class', 'Otters').status).toBe(0)
}

async function openRoom(app, names) {
  addOtters(app, names)
  await app.launch()
  await app.button('Teacher’s desk').click()
  await app.link('Room').click()
  await app.page.getByLabel('Network').selectOption('127.0.0.1')
  await app.button('Open the room').dblclick()
  await app.button('Show the class').waitFor()
  const [address, code] = await app.page.getByRole('definition').allInnerTexts()
  return { url: `http://${address}`, code: code.replace(/\s/g, '') }
}

test('a class of 30 joins the room and is led, and each child’s log is what they typed', async ({ app, newScreen }) => {
  const { url, code } = await openRoom(app, NAMES)
  const { page } = app
  const typed = {}
  const note = (name, number) => (typed[name] ??= []).push(number)
  const [ada, pair] = [await newScreen(), await newScreen()]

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
    await pair.sitDown('Ben', 'Cy')
  })

  const [{ id: classId, students }] = await app.call('classes.list')
  const scripted = await Promise.all(
    students
      .filter(({ given }) => !['Ada', 'Ben', 'Cy', 'Dev'].includes(given))
      .map(async (student) => {
        const screen = await joinRoom(url, { code })
        await screen.seat(student.id)
        return { ...screen, student }
      }),
  )
  await expect(page.getByRole('heading', { name: '29 of 30 in the room' })).toBeVisible()

  await test.step('she sets everyone to practise, and a shared screen takes turns', async () => {
    await app.button('Practise').click()
    await ada.button('Start').waitFor()
    await ada.expectToFit('river')
    await ada.press('Start')
    await ada.warmUp()
    await ada.expectToFit('question')
    note('Ada', await ada.answer())

    await pair.heading('Whose turn?').waitFor()
    await pair.expectToFit('turn')
    await pair.press('Cy')
    await pair.press('Start')
    await pair.warmUp()
    const right = await pair.read()
    await (await pair.type(right + 1)).saved()
    note('Cy', right + 1)
    await pair.expectToFit('correction')

    await Promise.all(
      scripted.map(async ({ sit, student }, place) => {
        const sitting = await (await sit(classId, student.id)).warmUp()
        const offBy = Number(place < 2)
        while ((typed[student.given]?.length ?? 0) < 3) {
          const { view } = sitting.screen
          if (view.part === 'question') note(student.given, rightAnswerIn(view) + offBy)
          await sitting.answer(view.part === 'question' ? offBy : 0)
        }
      }),
    )
  })

  await test.step('who is stuck shows only while she holds a key', async () => {
    await expect(page.getByText('2 stuck')).toBeVisible()
    await expect(app.button(/Stuck$/)).toHaveCount(0)
    await page.screenshot({ path: test.info().outputPath('desk.png') })
    await expectAccessible(app)
    await page.keyboard.down('Shift')
    await expect(app.button(/Stuck$/)).toHaveCount(2)
    await page.keyboard.up('Shift')
    await app.button('Show the class').click()
    await expect(page.getByText('29 children are in')).toBeVisible()
    await page.screenshot({ path: test.info().outputPath('board.png') })
    await page.keyboard.press('Escape')
  })

  await test.step('Eyes on me covers the question, and nothing typed behind it counts', async () => {
    await page.getByRole('switch', { name: 'Eyes on me' }).click()
    await ada.heading('Look at your teacher').waitFor()
    await ada.expectToFit('eyes')
    await ada.page.keyboard.type('99')
    await ada.page.keyboard.press('Enter')
    await page.getByRole('switch', { name: 'Eyes on me' }).click()
    await expect(ada.heading('Look at your teacher')).toBeHidden()
    note('Ada', await ada.answer())
    await page.getByRole('switch', { name: 'Mute them all' }).click()
    await ada.button('Turn sound on').waitFor()
  })

  await test.step('one child is set to learn, and a name that was taken by mistake is freed', async () => {
    await app.button(/^\W?Ada\W/).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Learn' }).click()
    await ada.button(/meet the animals/i).waitFor()
    await ada.expectToFit('learn')
    await ada.press(/meet the animals/i)
    await ada.button('Next').waitFor()
    await ada.expectToFit('animal')
    await app.button('Free the name').click()
    await ada.sitDown('Dev')
    await expect(ada.heading(/Dev/)).toBeVisible()
    await ada.button('Start').waitFor()
  })

  await test.step('the check starts on every screen, and quitting warns her', async () => {
    await app.button('Tables check').click()
    await ada.heading('Tables check').waitFor()
    await ada.expectToFit('check')
    await pair.heading('Whose turn?').waitFor()

    await (await app.electron.browserWindow(page)).evaluate(async (window) => window.close())
    await expect(page.getByRole('heading', { name: 'The room is still open' })).toBeVisible()
    await app.button('Cancel').click()
    await app.button('Close the room').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Close the room' }).click()
    await expect(ada.page.getByText('This screen has left the room.')).toBeVisible()
    await Promise.all(scripted.map(({ dropped }) => dropped))
  })

  expect(JSON.stringify(scripted.map(({ heard }) => heard))).not.toContain('Fairweather')
  expect(logOf(app)).toEqual(typed)
})

test('a cut link, a reload and a killed host lose and double nothing', async ({ app, newScreen }) => {
  const { url, code, classId } = await openRoomFor(app, ['Ada', 'Ben'])
  await app.reload(`/desk/${classId}/room`)
  const link = await weakLinkTo(url)
  const ada = await newScreen()
  const cover = ada.heading('Wait a moment')
  const typed = []
  await ada.enter(link.url, code)
  await ada.sitDown('Ada')
  await ada.press(/^Practise/)
  await ada.press('Start')
  await ada.warmUp()

  for (const losing of ['replies', 'everything']) {
    await test.step(`an answer on a link that is losing ${losing}`, async () => {
      typed.push(await ada.read())
      link.losing = losing
      const { saved } = await ada.type(typed.at(-1))
      await cover.waitFor()
      await expect(app.page.getByText('1 cut off')).toBeVisible()
      link.mend()
      await cover.waitFor({ state: 'hidden' })
      await saved()
    })
  }

  await test.step('her PC is killed and started again', async () => {
    await app.kill()
    await cover.waitFor()
    await app.launch()
    await cover.waitFor({ state: 'hidden' })
    typed.push(await ada.answer())
  })

  await test.step('a reload needs no code, and brings back the question', async () => {
    const asked = await ada.read()
    await ada.page.reload()
    expect(await ada.read()).toBe(asked)
    typed.push(await ada.answer())
  })

  await app.call('room.close')
  link.close()
  expect(logOf(app)).toEqual({ Ada: typed })
})

test('the room command serves a light page with none of the teacher’s code', async ({ app, newScreen }) => {
  addOtters(app, ['Ada'])
  expect(app.cli('room', '--class', 'Otters', '--port', 'x').stderr).toContain('--port is "x"')
  const args = [...flags, 'room', '--class', 'Otters', '--host', '127.0.0.1', '--port', '0', '--data-dir', app.dataDir]
  const host = spawn(program, args, { env: { ...process.env, DISPLAY: '' }, stdio: ['ignore', 'pipe', 'ignore'] })
  try {
    let opened
    for await (const line of createInterface({ input: host.stdout })) if (line && (opened = JSON.parse(line))) break
    expect(opened).toEqual({
      url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
      code: expect.stringMatching(/^\d{6}$/),
    })

    const ada = await newScreen()
    const scripts = []
    ada.page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
    await ada.enter(opened.url, opened.code)
    await ada.sitDown('Ada')
    await ada.press(/^Practise/)
    await ada.press('Start')
    await ada.warmUp()
    const bytes = await ada.page.evaluate(() =>
      performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0),
    )
    test.info().annotations.push({ type: 'bytes before the first question', description: String(bytes) })
    expect(bytes).toBeLessThan(600_000)
    const code = (await Promise.all(scripts)).join()
    expect(code).toContain('sittings.step')
    expect(code).not.toMatch(/progress\.ofClass|lock\.setPin|room\.order/)
    expect(code).not.toMatch(/Open the room|Hardest facts|Merge a copy|Choose a PIN/)
    const typed = await ada.answer()
    expect(logOf(app)).toEqual({ Ada: [typed] })
  } finally {
    host.kill()
    await once(host, 'exit')
  }
})
