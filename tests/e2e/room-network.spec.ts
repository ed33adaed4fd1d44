import { expect } from './support/app'
import { flags, program } from './support/program'
import { logOf } from './support/room'
import { test } from './support/two-hosts'

test('the link drops mid-answer between two hosts: the screen says so, carries on, and each answer is stored once', async ({
  app,
  hosts,
}) => {
  expect(app.cli('import-roster', app.folder.write('list.csv', 'Forename\nAda'), '--class', 'Otters').status).toBe(0)
  // In its namespace the program is root, where Chromium's sandbox cannot start.
  const room = [program, '--no-sandbox', ...flags, 'room', '--class', 'Otters', '--data-dir', app.dataDir]
  const [{ url, code }, ada] = await Promise.all([hosts.openRoom(room), hosts.openScreen(app.folder.file('tablet'))])
  await ada.enter(url, code)
  await ada.sitDown('Ada')
  await ada.press(/^Practise/)
  await ada.press('Start')
  await ada.warmUp()
  const cover = ada.heading('Wait a moment')
  const typed = []

  for (const what of ['replies', 'everything'] as const) {
    await test.step(`the network drops ${what}`, async () => {
      typed.push(await ada.read())
      hosts.drop(what)
      // The page keeps the time, so that a busy test runner adds nothing to it.
      const watch = await ada.page.evaluateHandle(() => {
        const startMs = performance.now()
        const coveredAfterMs = new Promise((resolve) => {
          const note = () => document.querySelector('[role=dialog]') && resolve(performance.now() - startMs)
          new MutationObserver(note).observe(document.body, { childList: true, subtree: true })
        })
        return { coveredAfterMs }
      })
      const { saved } = await ada.type(typed.at(-1))
      await cover.waitFor()
      const afterMs = await watch.evaluate(({ coveredAfterMs }) => coveredAfterMs)
      console.log(`With ${what} dropped, the screen said so after ${Math.round(afterMs)} ms`)
      expect(afterMs).toBeLessThan(5000)
      await expect(ada.page.locator('[aria-label="Your answer"]')).toHaveText(String(typed.at(-1)))
      hosts.mend()
      await cover.waitFor({ state: 'hidden', timeout: 60_000 })
      await saved()
    })
  }

  typed.push(await ada.answer())
  expect(logOf(app)).toEqual({ Ada: typed })
})
