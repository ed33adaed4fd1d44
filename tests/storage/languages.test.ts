import { expect, test } from 'vitest'
import { readLanguages } from '../../src/main/server/school/languages'
import { withOtters } from '../support/copies'
import { openRoom } from '../support/open-room'
import { DAY_MS } from '../support/school'
import { serve } from '../support/server'

test('many children get a language in one step, or none does', async () => {
  const { store, ids } = await withOtters()
  const desk = serve(store).window()
  const change = (studentIds, language) => ['languages.setForChildren', { studentIds, purpose: 'home', language }]
  await desk.call(...change(ids.slice(0, 2), 'es'))
  expect(await desk.refusal(...change([ids[0], crypto.randomUUID()], 'fr'))).toBe('noSuchStudent')
  expect(await desk.refusal(...change(ids, 'de'))).toBe('badRequest')
  await desk.call(...change([ids[1]], null))
  expect(await desk.call('languages.list')).toEqual({
    desk: null,
    pc: ['en-GB'],
    students: { [ids[0]]: { home: 'es' } },
  })
})

test('a child’s two languages merge apart, and each PC keeps the language of its own desk', async () => {
  const school = await withOtters()
  const home = school.clone()
  home.clock.nowMs += DAY_MS
  const [here, there] = [school, home].map(({ store }) => serve(store).window())
  const studentIds = [school.ids[0]]
  await here.call('languages.setForChildren', { studentIds, purpose: 'screen', language: 'fr' })
  await here.call('languages.setForChildren', { studentIds, purpose: 'home', language: 'fr' })
  await there.call('languages.setForChildren', { studentIds, purpose: 'home', language: 'es' })
  await there.call('languages.setForDesk', { language: 'en-US' })
  const students = { [studentIds[0]]: { screen: 'fr', home: 'es' } }
  await school.merge(home)
  await home.merge(school)
  expect([school, home].map(({ store }) => readLanguages(store))).toEqual([
    { desk: null, students },
    { desk: 'en-US', students },
  ])
})

test('a screen in the room learns the desk’s language and its own children’s, but not their families’', async () => {
  const { desk, ids, join } = await openRoom()
  await desk.call('languages.setForDesk', { language: 'en-US' })
  await desk.call('languages.setForChildren', { studentIds: ids, purpose: 'screen', language: 'fr' })
  await desk.call('languages.setForChildren', { studentIds: ids, purpose: 'home', language: 'es' })
  const screen = await join()
  const told = async () => (await screen.call('seats.scene')).languages
  expect(await told()).toEqual({ desk: 'en-US', pc: ['en-GB'], students: {} })
  await screen.call('seats.take', { studentIds: [ids[2]] })
  expect((await told()).students).toEqual({ [ids[2]]: { screen: 'fr' } })
})
