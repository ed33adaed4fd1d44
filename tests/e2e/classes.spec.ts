import { expect, test } from './support/app'
import { makeClass } from './support/pairs-table'
import { expectAccessible } from './support/screen'

async function openDesk(app, names) {
  await app.launch()
  const { classId } = await makeClass(app, names)
  await app.reload(`/desk/${classId}`)
  return app.page
}

test('children are added, edited, moved, removed, put back and erased', async ({ app }) => {
  const page = await openDesk(app, ['Ada Okoro'])
  await app.link('New class').click()
  await page.getByLabel('Class name').fill('otters')
  await page.getByLabel('Children’s names').fill('Kept Name')
  await app.button('Make the class').click()
  await expect(page.getByRole('alert')).toHaveText('There is already a class called "Otters"; choose another name.')
  await page.getByLabel('Class name').fill('Herons')
  await app.button('Make the class').click()
  await expect(app.link('Kept Name')).toBeVisible()

  await app.link('Otters').click()
  await app.goTo('Children')
  await app.button('Add children').click()
  await page.getByLabel('Children’s names').fill('Sam\nSam\n<img src=x> {0} @:a|b\n李伟')
  await app.button('Add 4 children').click()
  const names = page.getByRole('list', { name: 'Children', exact: true }).locator('.name')
  const act = (name, action) =>
    page.getByRole('listitem').filter({ hasText: name }).getByRole('button', { name: action, exact: true }).click()
  const confirm = (action) => page.getByRole('dialog').getByRole('button', { name: action }).click()
  await expect(names).toHaveText(['<img src=x> {0} @:a|b', 'Ada Okoro', 'Sam (Frog)', 'Sam (Owl)', '李伟'])

  await act('Sam (Owl)', 'Edit')
  await page.getByLabel('Family name').fill('Ødegård')
  await confirm('Save')
  await act('李伟', 'Move')
  await confirm('Move')
  await act('Ada Okoro', 'Remove')
  await act('<img', 'Remove')
  await expect(names).toHaveText(['Sam', 'Sam Ødegård'])
  await act('Ada Okoro', 'Put back')
  await act('<img', 'Erase for good')
  await confirm('Erase for good')
  await expect(names).toHaveText(['Ada Okoro', 'Sam', 'Sam Ødegård'])
  await expect(page.getByText('Removed children')).toBeHidden()
  await app.link('Herons').click()
  await expect(app.link('李伟')).toBeVisible()
})

test('an empty class says what to do next', async ({ app }) => {
  const page = await openDesk(app, [])
  await expect(page.getByRole('heading', { name: 'No children yet' })).toBeVisible()
  await expectAccessible(app)
  await app.button('Add children').click()
  await expect(page.getByLabel('Children’s names')).toBeFocused()
})

test('a class is renamed, moves up, is archived and is brought back', async ({ app }) => {
  const page = await openDesk(app, ['Ada', 'Ben'])
  await app.button('Rename').click()
  await page.getByLabel('Class name').fill('Año 3')
  await page.keyboard.press('Enter')
  await app.button('End of year').click()
  await expect(page.getByLabel('Next year’s name')).toHaveValue('Año 4')
  await page.getByRole('checkbox', { name: 'Ben' }).uncheck()
  await expectAccessible(app)
  await app.button('Move the class up').click()
  await app.goTo('Children')
  await expect(page.getByRole('list', { name: 'Removed children' })).toContainText('Ben')

  await app.button('End of year').click()
  await app.button('Archive').click()
  await page.getByLabel('Keep it under the name').fill('Año 4 (old)')
  await app.button('Archive the class').click()
  await expect(app.button('Bring back')).toBeVisible()
  await app.link('Home').click()
  await expect(app.button('Make your class')).toBeVisible()
  await app.button('Teacher’s desk').click()
  await app.button('Bring back').click()
  await expect(page.getByRole('heading', { name: 'Año 4 (old)' })).toBeVisible()
  await expect(app.button('Play River Pairs')).toBeVisible()
})

test('the deck shows at once which cards are in play, for the class and for one child', async ({ app }) => {
  const page = await openDesk(app, ['Ada', 'Ben'])
  const inPlay = page.getByRole('region', { name: 'Cards in play' })
  await app.goTo('Plan', 'Deck')
  for (const [button, count] of [
    ['Up to 5', 30],
    ['7 × 6', 31],
    ['2 × 2', 30],
    ['10', 35],
    ['× 12', 45],
  ]) {
    await app.button(button).click()
    await expect(inPlay.getByRole('status')).toHaveText(`${count} facts in play`)
    await expect(inPlay.getByRole('listitem')).toHaveCount(count)
  }
  await expect(app.button('6 × 7')).toHaveAttribute('aria-pressed', 'true')

  await page.getByLabel('Deck for').selectOption('Ben')
  await app.button('Give them their own set').click()
  await app.button('2, 5 and 10').click()
  await app.goTo('Children')
  await expect(app.link('Own set: 24 facts')).toBeVisible()
  await app.close()
  await app.launch()
  await app.button('Teacher’s desk').click()
  await app.goTo('Progress', 'Class grid')
  await expect(app.page.getByRole('row', { name: 'Ada' }).getByRole('img')).toHaveAccessibleName(
    'Not asked yet: 45 facts',
  )
  await expect(app.page.getByRole('row', { name: 'Ben' }).getByRole('img')).toHaveAccessibleName(
    'Not asked yet: 24 facts',
  )
})

test('the sample class is one click away, says that it is made up, and can be removed', async ({ app }) => {
  const page = await app.launch()
  await app.button('Look at a sample class').click()
  await expect(page.getByText('These children and their answers are made up')).toBeVisible()
  await app.link('Dev Raman').click()
  await page.getByRole('region', { name: 'Missed most' }).getByRole('button').first().click()
  await expect(page.getByRole('dialog')).toContainText('Made-up practice')
  await page.keyboard.press('Escape')
  await app.button('Remove the sample class').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove the sample class' }).click()
  await expect(app.button('Make your class')).toBeVisible()
})
