import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { sameAs } from '../../src/api/lists'
import { DEFAULT_FACT_SET } from '../../src/core/facts/fact-set'
import { fullName, splitName } from '../../src/core/roster/names'
import { editClass } from '../../src/main/server/school/classes'
import { editStudent, listRosters, setRemoved } from '../../src/main/server/school/roster'
import { eraseStudent } from '../../src/main/server/school/students'
import { exchange, givenBy, openPc } from '../support/copies'
import { answersFile, filesHolding } from '../support/files'

/** Takes children as "Ada Okoro@3A". */
const rowsOf = (...children) =>
  children.map((child) => child.split('@')).map(([name, ...classes]) => ({ ...splitName(name), classes }))

function deskOf(pc) {
  const plan = (students) => pc.window.call('lists.match', { classId: null, students })
  const add = (students) => pc.window.call('lists.import', { deck: DEFAULT_FACT_SET, students })
  return {
    ...pc,
    add,
    /** Each row's newness, or the question about it. */
    asks: async (...children) =>
      (await plan(rowsOf(...children))).map(({ newness, lookalike }) =>
        lookalike ? `${fullName(lookalike)}? ${lookalike.reason}` : newness,
      ),
    async sayYes(...children) {
      const planned = await plan(rowsOf(...children))
      return add(
        rowsOf(...children).map((row, index) => ({
          ...row,
          sameAs: planned[index].lookalike && sameAs(planned[index].lookalike),
        })),
      )
    },
    byCommand: (children, matches?) =>
      pc.served.command().call('command.importRoster', { students: rowsOf(...children), matches }),
  }
}

const LIST = ['Jakub Nowak@4K', 'Zoë Hall-Łuk@4K', 'Otis Pember@4K', 'Wren Ferris@4K', 'Lila Quarrie@4M']
const WITH_OTIS_MOVED = LIST.map((child) => child.replace('Pember@4K', 'Pember@4M'))

async function school() {
  const desk = deskOf(openPc())
  await desk.add(rowsOf(...LIST))
  const [{ id: classId, students }] = listRosters(desk.store)
  return { ...desk, classId, ids: Object.fromEntries(students.map(({ given, id }) => [given, id])) }
}

test('an edited name and a plainer spelling are asked about once, and her name for the child stays', async () => {
  const { store, ids, asks, sayYes, rosters } = await school()
  editStudent(store, ids.Jakub, { given: 'Kuba', family: 'N' })
  const list = ['Jakub Nowak@4K', 'Zoe Hall Luk@4K']
  expect(await asks(...list)).toEqual(['Kuba N? formerName', 'Zoë Hall-Łuk? spelling'])
  expect(await sayYes(...list)).toMatchObject({ added: 0, alreadyThere: 2 })
  expect(await asks(...list, list[0])).toEqual(['listed', 'listed', 'new'])
  expect(rosters()['4K']).toEqual(['Kuba', 'Otis', 'Wren', 'Zoë'])
})

test('a like name is asked about beside the rest of the class, but a twin is simply new', async () => {
  const { asks } = await school()
  expect(await asks('Kuba Nowak@4K', ...LIST.slice(1))).toContain('Jakub Nowak? similar')
  expect(await asks('Ola Nowak@4K')).toEqual(['new'])
  expect((await asks('Ola Nowak@4K', ...LIST))[0]).toBe('new')
  expect(await asks('Nowak Jakub@4K')).toEqual(['Jakub Nowak? similar'])
})

test('a child who changed class moves with their answers, and undoing moves them back', async () => {
  const here = await school()
  await here.answer(here.classId, here.ids.Otis, '7x8=54')
  expect(await here.asks(...WITH_OTIS_MOVED)).toContain('Otis Pember? otherClass')
  const { classIds, ...counts } = await here.sayYes(...WITH_OTIS_MOVED)
  expect(counts).toMatchObject({ added: 0, changedClass: 1, alreadyThere: 4 })
  expect(here.rosters()).toEqual({ '4K': ['Jakub', 'Wren', 'Zoë'], '4M': ['Lila', 'Otis'] })
  expect([here.count('students'), givenBy(here, here.ids.Otis)]).toEqual([5, ['54']])

  const { importId } = await here.window.call('lists.latest', { classId: classIds[0] })
  expect(await here.window.call('lists.undo', { importId })).toEqual({ kept: 0 })
  expect(here.rosters()).toEqual({ '4K': ['Jakub', 'Otis', 'Wren', 'Zoë'], '4M': ['Lila'] })
})

test('a child may be in both classes, and stays on the list of an archived one', async () => {
  const { store, classId, ids, add, sayYes, rosters, count } = await school()
  await add([{ ...rowsOf('Otis Pember@Choir')[0], sameAs: { studentId: ids.Otis } }])
  editClass(store, classId, { isArchived: true })
  await sayYes('Wren Ferris@5K')
  expect(rosters()).toMatchObject({ '4K': ['Jakub', 'Otis', 'Wren', 'Zoë'], '5K': ['Wren'], Choir: ['Otis'] })
  expect(count('students')).toBe(5)
})

test('a removed or moved child is not already there, and comes back only when she says', async () => {
  const { store, classId, ids, add, sayYes, rosters } = await school()
  setRemoved(store, classId, ids.Wren, true)
  await sayYes(...WITH_OTIS_MOVED)
  expect(await add(rowsOf(...LIST))).toMatchObject({ added: 0, alreadyThere: 3 })
  expect(await add(rowsOf(...LIST).map((row) => ({ ...row, comesBack: true })))).toMatchObject({
    added: 1,
    changedClass: 1,
  })
  expect(rosters()).toEqual({ '4K': ['Jakub', 'Otis', 'Wren', 'Zoë'], '4M': ['Lila'] })
})

test('a command takes only a sure match for the same child, unless it is told', async () => {
  const { byCommand, count } = await school()
  expect(await byCommand(WITH_OTIS_MOVED.with(1, 'Zoe Hall Luk@4K'))).toMatchObject({ added: 0, changedClass: 1 })
  expect(count('other_names')).toBe(0)
  // A list of newcomers may have a namesake.
  expect(await byCommand(['Wren Ferris@6A', 'Ed Fox@4K'])).toMatchObject({
    added: 2,
    plan: [{ isTaken: false, lookalike: { given: 'Wren' } }, {}],
  })
  expect(await byCommand(['Jakub Nowak@6A'], 'same')).toMatchObject({ added: 0, changedClass: 1 })
  expect(await byCommand(['Zoe Hall Luk@4K'], 'new')).toMatchObject({ added: 1 })
})

test('her answer reaches another PC, follows a join, and goes when the child is erased', async () => {
  const here = await school()
  const home = deskOf(here.clone())
  await here.sayYes('Kubuś Nowak@4K', ...LIST.slice(1))
  expect(filesHolding(here.folder.path, 'Kubuś')).toEqual([])
  await exchange(here, home)
  expect(await home.asks('Kubuś Nowak@4K')).toEqual(['listed'])

  await home.add(rowsOf('Double@4K'))
  const double = listRosters(home.store)[0].students.find(({ given }) => given === 'Double')
  home.join('students', [double.id, here.ids.Jakub])
  expect(await home.asks('Kubuś Nowak@4K')).toEqual(['listed'])

  eraseStudent(home.store, double.id)
  await exchange(here, home)
  for (const pc of [here, home]) {
    expect([pc.count('other_names'), await pc.asks('Kubuś Nowak@4K')]).toEqual([0, ['new']])
    expect(JSON.stringify(pc.store.all('SELECT * FROM local_folds'))).not.toContain('fingerprint')
  }
})

test('the window shows an answers file’s doubtful names before it imports them', async () => {
  const { folder, served, rosters, count } = openPc()
  const text = answersFile('3A,Ignacy,Kamiński,2026-03-02T15:00:00Z,quiz,recall,7x8,,54,0,,')
  const path = folder.write('answers.csv', iconv.encode(text, 'windows1250'))
  const { call } = served.window({ askWhatToOpen: async () => path })
  expect(await call('answers.look', {})).toEqual({ guess: { encoding: 'windows-1252', names: ['Kamiñski'] } })
  expect((await call('answers.look', { encoding: 'windows-1250' })).guess.names).toEqual(['Kamiński'])
  await expect(served.command().call('command.importAnswers', { path, encoding: 'utf8' })).rejects.toThrow(
    'not in the encoding',
  )
  expect([rosters(), count('answers')]).toEqual([{}, 0])
  await call('answers.import', { encoding: 'windows-1250', isSameFile: true })
  expect((await call('classes.list'))[0].students).toMatchObject([{ family: 'Kamiński' }])
})
