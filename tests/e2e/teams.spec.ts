import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { makeClass, PairsTable } from './support/pairs-table'

test('teams play River Pairs by keyboard with open hands, in large type, and each turn is heard', async ({ app }) => {
  const page = await app.launch()
  await makeClass(app, ['Ada'])
  await app.reload()
  await app.fixLuck(0.3)
  const table = new PairsTable(app, 'keyboard')
  for (const button of [/^River Pairs/, 'Team', 'Team', 'Next', 'Sun team']) await table.press(button)
  await expect(page.getByText('Sun team: Any pairs?')).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('data-comfort', /largerText/)

  // A screen reader says only what changes inside a live region that was already there.
  await page.evaluate(() => {
    window.heard = []
    for (const region of document.querySelectorAll('[aria-live]')) {
      const changes = { childList: true, characterData: true, subtree: true }
      new MutationObserver(() => window.heard.push(region.textContent)).observe(region, changes)
    }
  })
  await table.moveBy('No more pairs')
  await table.moveBy('No more pairs')
  await table.ask('Moon team', (await table.hand())[0], '97')
  await expect(page.getByRole('dialog', { name: 'One to remember' })).toBeVisible()
  await expectToFitEveryChild(app)
  await table.closeReview()
  await expectToFitEveryChild(app)
  await expect(page.getByText('Moon team: Pick a card.')).toBeVisible()
  expect((await page.evaluate(() => window.heard)).join(' ')).toMatch(
    /It is Sun team’s turn.*have you got 9.*Take one from the river.*It is Moon team’s turn/s,
  )
})
