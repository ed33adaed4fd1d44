import { expect, test, type App } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { DiceTable } from './support/dice-table'
import { holdReferee } from './support/pace'
import { openPosition, PairsTable } from './support/pairs-table'

const A_MINUTE_MS = 60_000
const READING_MS = 2600

function setHidden(app: App, isHidden: boolean) {
  return app.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
  }, isHidden)
}

/** The computer is to play, and has a pair to lay at each of its next five moves. */
async function openComputersTurn(app: App) {
  await app.launch()
  await app.page.clock.install()
  const wait = await holdReferee(app)
  const hands = [['2x2', '4', '3x3', '9', '4x4', '16', '5x5', '25', '6x6', '36', '7x8'], ['56']]
  const options = { checker: false, keepEveryoneIn: false }
  const { gameId } = await openPosition(app, ['sharp', 'Ada'], { hands }, { options })
  async function movesAfter(ms) {
    await wait(ms)
    return (await app.call('games.load', { gameId })).game.state.moveNumber
  }
  return { gameId, movesAfter, table: new PairsTable(app) }
}

test('a computer plays only while its game is on show, and a double press hurries it once', async ({ app }) => {
  const { gameId, movesAfter, table } = await openComputersTurn(app)
  await table.press('Pause')
  expect(await movesAfter(A_MINUTE_MS)).toBe(0)
  await table.press('Carry on')
  expect(await movesAfter(READING_MS)).toBe(1)
  await expect(app.page.getByText('A pair for Bolt!')).toBeVisible()

  await setHidden(app, true)
  expect(await movesAfter(A_MINUTE_MS)).toBe(1)
  await setHidden(app, false)
  await app.button(/^Bolt is thinking/).dblclick()
  expect(await movesAfter(READING_MS - 1)).toBe(2)

  for (const button of ['Pause', 'Save and finish later']) await table.press(button)
  await app.button(/^Carry on with River Pairs/).waitFor()
  expect(await movesAfter(A_MINUTE_MS)).toBe(2)
  await table.press(/^Carry on with River Pairs/)
  expect(await table.moveNumber()).toBe(2)
  expect(await movesAfter(READING_MS)).toBe(3)

  await app.reload('/desk/help')
  expect(await movesAfter(A_MINUTE_MS)).toBe(3)
  await app.reload(`/pairs/${gameId}`)
  expect(await table.moveNumber()).toBe(3)
  await app.kill()
  await app.launch()
  await expect(app.page.locator('.pairs-table')).toHaveAttribute('data-move', /^[4-9]/)
})

test('if a computer’s move cannot be saved, play waits and says why, and then goes on', async ({ app }) => {
  const { movesAfter, table } = await openComputersTurn(app)
  const run = (sql) =>
    app.electron.evaluate(
      async (electron, [path, text]) => {
        const load = process.getBuiltinModule('node:module').createRequire(`${electron.app.getAppPath()}/`)
        const db = new (load('better-sqlite3'))(path)
        db.exec(text)
        db.close()
      },
      [`${app.dataDir}/tablebrook.db`, sql],
    )
  await run(`CREATE TRIGGER fault BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'a fault'); END`)
  expect(await movesAfter(READING_MS)).toBe(0)
  await expect(app.page.getByRole('dialog', { name: 'Please fetch your teacher' })).toContainText('a fault')
  await expectToFitEveryChild(app)
  await run('DROP TRIGGER fault')
  await table.moveBy('Try again')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  expect(await movesAfter(READING_MS)).toBe(2)
})

test('a pause keeps a caller’s sum, and gives them their time again', async ({ app }) => {
  const table = new DiceTable(app, 'mouse')
  await table.begin(['Ada', 'Ben'], ['Ada', 'Ben'], { callSeconds: 10 })
  await table.playRoll(7, '54132')
  await app.page.clock.install()
  const wait = await holdReferee(app)
  await table.call('Ada')
  await table.build('4+')
  await wait(9000)
  await table.press('Pause')
  await wait(A_MINUTE_MS)
  await table.press('Carry on')
  await wait(9999)
  await expect(app.page.getByRole('status', { name: 'Your sum' })).toContainText('+')
  await wait(1)
  await expect(app.page.getByRole('alert')).toHaveText('Time is up, Ada. Nothing is lost.')
  await wait(5000)
  await expect(table.callButton('Ada')).toBeEnabled()
  await expect(app.page.getByRole('alert')).toHaveText('Time is up, Ada. Nothing is lost.')
})
