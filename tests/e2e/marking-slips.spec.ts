import { expect, test } from './support/app'
import { pressTwice } from './support/keyboards'
import { sceneOn, Teacher } from './support/lesson'
import { makeClass } from './support/pairs-table'

test('a slip of the teacher’s hand records nothing false, round the class or marking Show me', async ({ app }) => {
  const page = await app.launch()
  const { classId } = await makeClass(app, ['Ada', 'Ben', 'Cara', 'Dev'])
  await app.reload()
  const teacher = new Teacher(app)
  await teacher.press('Start a lesson', 'Choose an activity', /^Round the class/)
  const { id: lessonId } = await app.call('lessons.open', { classId })
  const answers = async () => (await app.call('lessons.summary', { lessonId })).answers

  await test.step('forward records the number that was typed', async () => {
    await teacher.turn()
    await teacher.mark([...'149', 'PageDown'])
    expect(await answers()).toMatchObject([{ given: '149', outcome: 'wrong' }])
    await teacher.keys('PageDown')
  })

  await test.step('a mark that contradicts the number records nothing, and says why', async () => {
    await teacher.turn()
    for (const key of ['r', 'd', 's']) {
      await teacher.keys(...'151', key)
      await expect(page.getByRole('alert')).toContainText('A number is typed')
      await teacher.keys('u')
      await expect(page.getByRole('alert')).toHaveCount(0)
    }
    expect(await answers()).toHaveLength(1)
    await teacher.mark([...'151', 'PageUp'])
    await teacher.keys('PageDown')
  })

  await test.step('a second mark says that it changes nothing, and a double press of Undo takes back one', async () => {
    const turn = await teacher.turn()
    await teacher.mark('r')
    await teacher.keys('w')
    await expect(page.getByRole('alert')).toContainText('already marked')
    await pressTwice(page, 'u')
    expect(await teacher.turn()).toEqual(turn)
    await teacher.keys('n')
    await expect(sceneOn(page)).toContainText('Write it on your board')
    expect((await answers()).map(({ given }) => given).toSorted()).toEqual(['149', '151'])
  })

  await test.step('a double press of C confirms one question, and the next starts on Missed', async () => {
    await teacher.keys(...Array(5).fill('PageDown'), 'l')
    await teacher.press('Mark Show me: 2 questions', 'Only I can see it', 'Was out', 'Ben')
    await expect(page.getByText('3 right, 0 missed')).toBeVisible()
    await pressTwice(page, 'c')
    await expect(page.getByText('Question 1 is recorded. This is question 2.')).toBeVisible()
    await teacher.press('Cara')
    await expect(page.getByText('3 right, 1 missed', { exact: true })).toBeVisible()
    expect((await app.call('boards.list', { lessonId })).map(({ isConfirmed }) => isConfirmed)).toEqual([true, false])
  })
})
