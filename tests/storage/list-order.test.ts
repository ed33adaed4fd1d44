import { expect, test } from 'vitest'
import { NO_FILTER } from '../../src/core/learning/filter'
import { childrenPresent } from '../../src/main/server/room/present'
import { openSchool } from '../support/school'
import { serve } from '../support/server'

test('her lists follow the order that she chose, and the children’s stay by given name', async () => {
  const { store, addClass } = openSchool()
  const { classId, ids } = addClass('Otters', ['Ada Young', 'Ben Émery', 'Cher', 'Dev Fox', 'Amy Fox'])
  const desk = serve(store).window()
  const recipe = { isShared: false, count: 20, focus: [], withMissingNumbers: false, seed: 1 }
  const { setId } = await desk.call('paper.make', { classId, studentIds: ids, ...recipe })
  const lists = async () =>
    [
      (await desk.call('classes.list'))[0].students,
      (await desk.call('progress.ofClass', { classId, studentId: null, filter: NO_FILTER })).map((row) => row.student),
      (await desk.call('paper.set', { setId })).sheets.map((sheet) => sheet.student),
    ].map(namesOf)
  const namesOf = (students) => students.map(({ given }) => given).join(' ')

  expect(await lists()).toEqual(Array(3).fill('Ada Amy Ben Cher Dev'))
  await desk.call('settings.setForTeacher', { listOrder: 'family' })
  expect(await lists()).toEqual(Array(3).fill('Cher Ben Amy Dev Ada'))
  expect(namesOf(childrenPresent(store, classId))).toBe('Ada Amy Ben Cher Dev')
  expect(await desk.refusal('settings.setForTeacher', { listOrder: 'height' })).toBeDefined()
})
