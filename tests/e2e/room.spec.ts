import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { expect } from './support/app'
import { flags, program } from './support/program'
import { logOf, openRoomFor, test } from './support/room'
import { weakLinkTo } from './support/weak-link'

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
  app.folder.write('list.csv', 'Forename,Surname\nAda,Fairweather')
  expect(app.cli('import-roster', 'list.csv', '--class', 'Otters').status).toBe(0)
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
