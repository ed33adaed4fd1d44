import { expect, test } from 'vitest'
import { openSchool } from '../support/school'
import { serve } from '../support/server'

const PIN = { pin: '2468' }

function otters() {
  const { store, addClass, folder } = openSchool()
  return { ...serve(store), folder, addClass, ...addClass('Otters', ['Ada Byron', 'Ben Li', 'Cara Diaz']) }
}

test('a lock belongs to its callers: a PIN given by one opens nothing for another', async () => {
  const { server, window, command, classId, ids } = otters()
  const lock = server.newLock()
  const [desk, projector, job] = [window({}, lock), window({}, lock), command()]
  await desk.call('lock.setPin', { proof: null, ...PIN })
  expect(await desk.refusal('progress.plan', { classId })).toBeUndefined()
  expect(await job.refusal('progress.plan', { classId })).toBe('locked')

  await job.call('lock.unlock', PIN)
  await projector.call('sittings.learner', { classId, studentId: ids[0] })
  expect(await desk.refusal('progress.plan', { classId })).toBe('locked')
  expect(await job.refusal('progress.plan', { classId })).toBeUndefined()
  expect([desk.events, job.events]).toEqual([[['locked', null]], []])
})

test('sound and the open game belong to a screen, and only the PC’s are stored', async () => {
  const { window, screen, classId, ids } = otters()
  const [pc, adas, bens] = [window(), screen(classId, ids[0]), screen(classId, ids[1])]
  const [pcGame, adasGame] = [crypto.randomUUID(), crypto.randomUUID()]
  await pc.call('settings.setForPlay', { openGameId: pcGame })
  await adas.call('settings.setForPlay', { openGameId: adasGame, muted: true })

  expect(await adas.call('settings.get')).toMatchObject({ openGameId: adasGame, muted: true })
  expect(await bens.call('settings.get')).toMatchObject({ openGameId: null, muted: false })
  expect(await window().call('settings.get')).toMatchObject({ openGameId: pcGame, muted: false })
})

test('a job belongs to its caller: another can neither see it, cancel it, nor be kept waiting by it', async () => {
  const { window, classId } = otters()
  const job = { kind: 'class', classId, studentIds: null, paper: 'a4', isLandscape: false, options: {} }
  const printing = { job, fileName: 'Otters' }
  const started = Promise.withResolvers()
  const slow = window({
    askWhereToSave: async () => 'slow.pdf',
    writePdf: (_job, _path, { signal }) =>
      new Promise((_, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason))
        started.resolve(signal)
      }),
  })
  const quick = window({ askWhereToSave: async () => 'quick.pdf', writePdf: async () => undefined })

  const slowRefusal = slow.refusal('print.toPdf', printing)
  const signal = await started.promise
  await quick.call('jobs.cancel')
  expect([signal.aborted, quick.events]).toEqual([false, []])
  expect(await quick.call('print.toPdf', printing)).toEqual({ path: 'quick.pdf' })
  expect(await slow.refusal('print.toPdf', printing)).toBe('jobRunning')
  await slow.call('jobs.cancel')
  expect(await slowRefusal).toBe('cancelled')
})

test('a guest sees the given names and pictures of those present, and cannot take a child from another screen', async () => {
  const { window, screen, addClass, classId, ids } = otters()
  await window().call('lessons.start', { classId, absentIds: [ids[2]], facts: ['6x7'] })
  const [first, second] = [screen(classId), screen(classId)]
  await first.call('seats.take', { studentIds: [ids[0]] })

  expect(await second.call('seats.list')).toEqual([
    { id: ids[0], given: 'Ada', initial: '', avatar: expect.any(String), isAtAnotherScreen: true },
    { id: ids[1], given: 'Ben', initial: '', avatar: expect.any(String), isAtAnotherScreen: false },
  ])
  const stranger = addClass('Herons', ['Dev']).ids[0]
  const taking = (studentId) => second.refusal('seats.take', { studentIds: [studentId] })
  expect([await taking(ids[0]), await taking(ids[2]), await taking(stranger)]).toEqual([
    'seatTaken',
    'noSuchStudent',
    'noSuchStudent',
  ])
  expect(await second.refusal('settings.get')).toBe('notAllowed')

  await first.call('seats.take', { studentIds: [] })
  expect(await taking(ids[0])).toBeUndefined()
  expect(await second.refusal('settings.get')).toBeUndefined()
})

test('a seated screen cannot name another class', async () => {
  const { screen, addClass, classId, ids } = otters()
  const herons = addClass('Herons', ['Dev'])
  expect(await screen(classId, ids[0]).refusal('settings.setForPlay', { classId: herons.classId })).toBe('notAllowed')
})
