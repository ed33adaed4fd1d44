import { PRESETS } from '../../src/core/facts/fact-set'
import { expect, test } from './support/app'

const CHILDREN = [
  ['Oluwadamilola', 'Featherstonehaugh-Young'],
  ['Oluwadamilola', 'Featherstonehaugh-Abbot'],
  ['Zed', 'Adams'],
].map(([given, family]) => ({ given, family }))

/** The names that a box round them cuts short. */
function cutNames() {
  const isCut = (box) => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === 'hidden'
  return [...document.querySelectorAll('main *')]
    .filter((box) => /Featherstone/.test(box.textContent) && isCut(box))
    .map(({ textContent }) => textContent)
}

test('the desk sorts by family name, and shows namesakes whole', async ({ app }) => {
  const page = await app.launch()
  const { classId } = await app.call('classes.create', { name: 'Otters', deck: PRESETS.upTo10, students: CHILDREN })
  await app.resize(1024, 768)
  await app.reload(`/desk/${classId}`)
  const names = page.locator('tbody th')
  await expect(names).toHaveText([/Abbot/, /Young/, /Zed/])
  await page.getByLabel('Sort names by').selectOption('Family name')
  await expect(names).toHaveText([/Zed/, /Abbot/, /Young/])

  for (const [tab, name] of [['Progress', 'Every fact'], ['Plan', 'Station'], ['Children'], ['Settings', 'Comfort']]) {
    await app.goTo(tab, name)
    await page.locator('main').getByText('Featherstonehaugh-Young').first().waitFor()
    expect(await page.evaluate(cutNames), name ?? tab).toEqual([])
  }
  await expect(page.locator('tbody th').filter({ hasText: /Zed|Olu/ })).toHaveText([/Zed/, /Abbot/, /Young/])

  await app.reload(`/practice/new/${classId}`)
  await expect(page.getByRole('group').getByRole('button')).toHaveText([/Abbot/, /Young/, /Zed/])
})
