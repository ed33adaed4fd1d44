import { expect, test } from './support/app'
import { KEYBOARDS, PAD_ENTER, sendKeys } from './support/keyboards'
import { sceneOn, Teacher } from './support/lesson'
import { makeClass } from './support/pairs-table'
import { Sitting } from './support/sitting'

test('digits come from the pad with NumLock off, and from French and Arabic keyboards', async ({ app }) => {
  const page = await app.launch()
  const { classId, ids } = await makeClass(app, ['Ada'])
  await app.call('sittings.saveTyping', { studentId: ids[0], typing: { firstKeyMs: 900, totalMs: 1500 } })
  await app.call('lock.setPin', { proof: null, pin: '2580' })
  await app.reload(`/practice/${classId}/${ids[0]}`)
  const [teacher, child] = [new Teacher(app), new Sitting(app)]
  async function enter(keys) {
    await teacher.hands.pause()
    await sendKeys(page, [...keys, PAD_ENTER])
  }

  const asked = []
  await teacher.press('Start')
  for (const keysFor of Object.values(KEYBOARDS)) {
    const question = await child.read()
    asked.push(question)
    await enter(keysFor(222))
    await expect(page.getByText('Now you type it.')).toBeVisible()
    await enter(keysFor(question.product))
  }
  await child.read()

  for (const keysFor of Object.values(KEYBOARDS)) {
    await app.reload()
    await teacher.press('Teacher’s desk')
    await expect(page.getByRole('dialog').getByLabel(/PIN/).first()).toBeFocused()
    await enter(keysFor(2580))
    await expect(page.getByRole('heading', { name: 'Otters', level: 1 })).toBeVisible()
  }
  const facts = new Set(asked.map(({ fact }) => fact.replace(' × ', 'x')))
  const histories = await Promise.all(
    [...facts].map((fact) => app.call('progress.history', { studentId: ids[0], fact })),
  )
  expect(histories.flat().map(({ given }) => given)).toEqual(['222', '222', '222'])

  await teacher.press('Start a lesson', 'Choose an activity', /^Round the class/)
  for (const keysFor of Object.values(KEYBOARDS)) {
    await teacher.turn()
    await enter(keysFor(139))
    await expect(sceneOn(page)).not.toContainText('?')
    await teacher.keys('PageDown')
  }
  const { id: lessonId } = await app.call('lessons.open', { classId })
  expect((await app.call('lessons.summary', { lessonId })).answers.map(({ given }) => given)).toEqual([
    '139',
    '139',
    '139',
  ])
})
