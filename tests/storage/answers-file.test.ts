import { parse } from 'csv-parse/sync'
import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { parseTime } from '../../src/main/server/import-export/answers/parse-time'
import { writeExport } from '../../src/main/server/import-export/exports/write-export'
import { backUpAs } from '../../src/main/server/backups/backups'
import { correct } from '../../src/main/server/record/corrections'
import { listClasses } from '../../src/main/server/school/classes'
import { editStudent, moveStudent } from '../../src/main/server/school/roster'
import { createSampleClass } from '../../src/main/server/school/sample-class'
import { eraseStudent } from '../../src/main/server/school/students'
import { ignore } from '../support/copies'
import { classProgress } from '../support/figures'
import { ANSWERS_HEADER, answersFile, sharedFile } from '../support/files'
import { ask, lay, SEEDED } from '../support/games'
import { stepOf } from '../support/steps'
import { workbook } from '../support/workbook'
import { openSchool } from '../support/school'

const ROWS = [
  'Otters,Zoë,Núñez,2026-03-02T15:00:00.000Z,quiz,recall,7x8,,54,0,900,2100',
  'Otters,Zoë,Núñez,2026-03-03T15:00:00.000Z,quiz,judge,8x7,56,true,1,,1400',
  'Herons,Ben,,2026-03-03T15:00:00.000Z,quiz,recall,2x2,,,0,,',
]
const FILE = answersFile(...ROWS)

function office() {
  const school = openSchool()
  const exported = (only?) => [...exportAnswers(school.store, only)].join('')
  return {
    ...school,
    exported,
    read: (content, options?) => importAnswers(school.store, school.folder.write('answers.csv', content), options),
    basicRows: () => parse(exported(), { from: 2, bom: true }).map((cells) => cells.slice(0, 12).join()),
    progress: () => listClasses(school.store).map(({ id }) => classProgress(school.store, id)),
  }
}

/** Live answers of every kind, by namesakes and by a child whose name a spreadsheet would run. */
async function officeAfterLesson() {
  const here = office()
  const otters = here.addClass('=Otters, "3B"', ['Sam', 'Sam', '=1+1 @x'])
  const carryOn = { type: 'carry-on' }
  const table = await here.start(otters, ['7x8 24 4', '56 2x2', '4x6'], '', { checker: true })
  await table.play(
    { type: 'dont-know', card: '7x8' },
    ask(1, '7x8', '56'),
    { type: 'judge', says: 'not-right' },
    carryOn,
  )
  await table.play(ask(1, '24', '2x12'), ask(1, '24', '13x2'), carryOn, ask(0, '2x2', '4'), {
    type: 'judge',
    says: 'right',
  })
  await here.play(otters, ['7x8 4', '56 2x2'], lay('7x8', '4'))
  return { ...here, otters }
}

test('an import adds its classes and students, and a second adds nothing', async () => {
  const { read, basicRows, progress } = office()
  expect(await read(FILE)).toMatchObject({ answers: 3, students: 2, classes: 2 })
  expect(await read(FILE)).toMatchObject({ answers: 0, students: 0, classes: 0, alreadyThere: 3 })
  expect(basicRows()).toEqual(ROWS)
  expect(progress()[0][0].progress).toMatchObject({ notAnswered: 1, missed: [] })
})

test('two rows that are exactly alike are two answers, in every import', async () => {
  const { read } = office()
  expect((await read(answersFile(ROWS[0], ROWS[0]))).answers).toBe(2)
  expect((await read(answersFile(ROWS[0], ROWS[0], ROWS[0]))).answers).toBe(1)
})

test('older answers that arrive later take their place in time', async () => {
  const { read, progress } = office()
  const row = (day, answer) =>
    `Otters,Ada,,2026-03-0${day}T15:00:00Z,quiz,recall,7x8,,${answer},${Number(answer === 56)},,`
  await read(answersFile(row(4, 56), row(3, 56)))
  await read(answersFile(row(2, 54)))
  expect(progress()[0][0].progress.summaries['7x8']).toMatchObject({
    state: 'secure',
    accuracy: { right: 2, outOf: 3 },
  })
})

test('a child who was renamed or moved is not made again', async () => {
  const { store, read, progress } = office()
  await read(FILE)
  const [[ben], [zoe]] = progress()
  const [herons, otters] = listClasses(store)
  editStudent(store, zoe.student.id, { given: 'Zo' })
  moveStudent(store, ben.student.id, herons.id, otters.id)
  expect(await read(answersFile(...ROWS, ROWS[2].replace('2x2', '3x3')))).toMatchObject({ answers: 1, students: 0 })
})

describe('an export', () => {
  test('imports elsewhere to the same answers and the same figures', async () => {
    const [here, there] = [await officeAfterLesson(), office()]
    await here.read(FILE)
    await there.read(here.exported())
    expect(there.exported()).toBe(here.exported())
    const byId = (one) =>
      one
        .progress()
        .flat()
        .sort((a, b) => a.student.id.localeCompare(b.student.id))
    expect(byId(there)).toEqual(byId(here))
    expect(here.exported()).toContain(`"'=Otters, ""3B""",'=1+1,'@x,`)
  })

  test('adds nothing where it came from, even without its ids', async () => {
    const here = office()
    await here.play(here.addClass('Otters', ['Ada', 'Ben']), ['7x8 4', '56 2x2'], ask(1, '7x8', '54'))
    expect(await here.read(here.exported())).toMatchObject({ answers: 0, alreadyThere: 1 })
    expect(await here.read(answersFile(...here.basicRows()))).toMatchObject({ answers: 0, alreadyThere: 1 })
  })

  test.each([
    ['a British spreadsheet', 'en-GB', { dateStyle: 'short', timeStyle: 'short' }],
    ['an American one', 'en-US', { dateStyle: 'short', timeStyle: 'medium' }],
    ['a German one', 'de-DE', { dateStyle: 'medium', timeStyle: 'short' }],
  ] as const)('adds nothing after a trip through %s, with or without its ids', async (_name, locale, style) => {
    const here = office()
    here.clock.nowMs = Date.parse('2026-03-17T15:00:41.700Z')
    await here.play(here.addClass('3/4', ['Ada', 'Ben']), ['7x8 4', '56 2x2'], ask(1, '7x8', '54'))
    const saved = (text) =>
      text
        .replace(/2026\S+?Z/g, (time) => new Date(time).toLocaleString(locale, style).replace(',', ''))
        .replace('2026-03-17', new Date(2026, 2, 17).toLocaleDateString(locale))
    for (const text of [here.exported(), answersFile(...here.basicRows())]) {
      expect(await here.read(saved(text))).toMatchObject({ answers: 0, classes: 0, alreadyThere: 1 })
    }
  })

  test('does not bring back an erased student', async () => {
    const { store, otters, read, exported } = await officeAfterLesson()
    const before = exported()
    eraseStudent(store, otters.ids[1])
    expect(await read(before)).toMatchObject({ answers: 0, students: 0, ofErasedStudents: 2 })
  })

  test('gives a moved answer to one child, in whichever order exports from before and after arrive', async () => {
    const here = office()
    const { classId, ids } = here.addClass('Otters', ['Ada', 'Ben', 'Cy'])
    await here.saveStep(stepOf(classId, ids[0], '7x8=54'))
    const exports = [here.exported()]
    for (const [studentId, toStudentId] of [ids.slice(0, 2), ids.slice(1)]) {
      const occasionId = here.store.get('SELECT sitting_id FROM kept_answers').sitting_id
      correct(here.store, { classId, occasionId, studentId, toStudentId })
      exports.push(here.exported())
    }
    for (const first of exports) {
      const there = office()
      await there.read(first)
      for (const later of exports) expect(await there.read(later)).toMatchObject({ answers: 0, alreadyThere: 1 })
      expect(there.exported()).toBe(first)
    }
  })

  test('leaves the made-up class out, unless it is asked for', async () => {
    const [here, there] = [office(), office()]
    for (const { store } of [here, there]) createSampleClass(store, 'Sample', [{ given: 'Pip', family: '' }])
    await here.read(FILE)
    expect(await there.read(here.exported())).toMatchObject({ answers: 3, classes: 2 })
    expect(here.exported(listClasses(here.store).at(-1))).toContain('Sample,Pip')
  })

  test('is refused if its times were edited and its days were not', async () => {
    const here = office()
    await here.read(FILE)
    const edited = here.exported().replace('2026-03-02T', '2026-04-02T')
    await expect(office().read(edited)).rejects.toThrow('"day" is "2026-03-02", but should be the date of "time"')
  })

  test('is never written over the data or a backup', async () => {
    const { store, folder, read, basicRows } = office()
    await read(FILE)
    await backUpAs(store, folder.file('copy.db'))
    const request = { kind: 'answers', classId: listClasses(store)[0].id }
    for (const path of [folder.file('copy.db'), store.path]) {
      await expect(writeExport(store, { request, path, delimiter: ',' }, ignore)).rejects.toThrow('holds Tablebrook')
    }
    store.close()
    expect(basicRows()).toEqual(ROWS)
  })

  test('can be of one class', async () => {
    const { store, read, exported } = office()
    await read(FILE)
    expect(parse(exported(listClasses(store)[0]), { columns: true, bom: true }).map(({ given }) => given)).toEqual([
      'Ben',
    ])
  })
})

// prettier-ignore
test.each([
  ['Windows line ends and a byte-order mark', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', FILE.replaceAll('\n', '\r')],
  ['semicolons under a sep line', `sep=;\n${FILE.replaceAll(',', ';')}`],
  ['UTF-16 with tabs', iconv.encode(FILE.replaceAll(',', '\t'), 'utf16le', { addBOM: true })],
  ['Windows-1252', iconv.encode(FILE, 'windows1252')],
  ['decomposed accents', FILE.normalize('NFD')],
  ['a title, blank rows and a dressed-up header', `Spring term,,\n\n${FILE.replace(ANSWERS_HEADER, ANSWERS_HEADER.toUpperCase().replaceAll('_', ' '))},,,\n\n`],
  ['quotes and spaces', FILE.replace(/[^,\n]+/g, ' "$&"')],
  ['a spreadsheet’s spellings', FILE.replace('true', 'TRUE').replace(',54,', ',54.0,').replace('7x8', '7 × 8').replaceAll('T15:00:00.000Z', ' 10:00')],
  ['thousands marked', FILE.replaceAll(',', ';').replace('2100', '2.100').replace('1400', '1\u00a0400,0')],
  ['numbers in other formats', FILE.replace('54,0,900,2100', '5.4E+01,0E+00,900 ms,２１００')],
  ['a total at the foot', `${FILE}Total,,,,,,,,,1,900,3500`],
  ['German dates and words', FILE.replace(/2026-03-(\d\d)T15:00:00.000Z/g, '$1.03.26 10:00').replace('true', 'WAHR')],
  ['named months', FILE.replace(/2026-03-(\d\d)T15:00:00.000Z/g, '$1-Mar-26 10:00:00 AM')],
  ['dates as serial numbers', FILE.replace(/2026-03-0(\d)T15:00:00.000Z/g, (_, day) => `${46081 + Number(day)}.4166666667`)],
  ['accents that Excel garbled', iconv.decode(Buffer.from(FILE), 'windows1252')],
  ['a column that we do not use', FILE.replace(/^(?=.)/gm, 'note,')],
])('the same answers saved with %s', async (_name, content) => {
  const { read, basicRows } = office()
  await read(content)
  expect(basicRows()).toEqual(ROWS)
})

// prettier-ignore
test.each([
  ['Otters,,,2026-03-02T15:00Z,q,recall,7x8,,56,1,,', '"given" is empty'],
  [',Ada,,2026-03-02T15:00Z,q,recall,7x8,,56,1,,', '"class" is empty'],
  ['Otters,Ada,,03/02/2026 15:00,q,recall,7x8,,56,1,,', '"03/02/2026 15:00" could be 3 February 2026 or 2 March 2026'],
  ['Otters,Ada,,Monday,q,recall,7x8,,56,1,,', '"time" is "Monday", but should be an ISO 8601'],
  ['Otters,Ada,,2026-02-30T15:00Z,q,recall,7x8,,56,1,,', '"time" is "2026-02-30T15:00Z"'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,guess,7x8,,56,1,,', '"kind" is "guess", but should be one of recall'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7+8,,15,1,,', '"fact" is "7+8"'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7x80,,560,1,,', '"fact" is "7x80", but should be in the tables'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7x8,,56,2,,', '"correct" is "2"'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7x8,,54,1,,', '"correct" is 1, but the answer was "54", and 7x8 is 56'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,judge,7x8,54,false,0,,', '"correct" is 0, but the answer was "false" with 54 on show'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7x8,,56,1,-5,', '"first_key_ms" is "-5"'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7x8,,56,1,,900.000', '"total_ms" is "900.000"'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall', 'it has 6 cells'],
  ['Otters,Ada,,2026-03-02T15:00Z,q,recall,7x8,,56,1,,1,400', 'it has 13 cells'],
  ['Otters,"Ada,,2026-03-02T15:00Z,q,recall,7x8,,56,1,,', 'a quotation mark is never closed'],
  [`Otters,${'a'.repeat(201)},,2026-03-02T15:00Z,q,recall,7x8,,56,1,,`, '"given" is longer than 200'],
  ['Twins,Sam,,2026-03-02T15:00Z,q,recall,7x8,,56,1,,', '2 students in "Twins" are called Sam'],
])('the bad row %s is named by its line, and nothing is imported', async (row, cause) => {
  const { read, count, addClass } = office()
  addClass('Twins', ['Sam', 'Sam'])
  const twoLineRow = ROWS[1].replace('quiz', '"pop\nquiz"')
  await expect(read(answersFile(ROWS[0], '', twoLineRow, row, ROWS[2]))).rejects.toThrow(`because of line 6: ${cause}`)
  expect(['answers', 'students', 'classes'].map(count)).toEqual([0, 2, 1])
  expect((await read(FILE)).answers).toBe(3)
})

test.each([
  ['', 'the file is empty'],
  [ROWS.join('\n'), 'no header line'],
  [FILE.replace(',correct', ',score'), 'line 1: the header has no column "correct"'],
  [FILE.replace(',family', ',given'), 'line 1: the header has "given" twice'],
  [Buffer.from('PK\x03\x04\x14\0\0\0'), 'it is damaged, or is not a workbook'],
])('a file that is no answers file is refused: %#', async (content, cause) => {
  await expect(office().read(content)).rejects.toThrow(cause)
})

test('a pipe or a device is refused as such, and not as empty', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no /dev/null')
  await expect(importAnswers(office().store, '/dev/null')).rejects.toThrow('it is a pipe or a device')
})

test.each([
  ['2026-03-02T03:00:00Z', '2026-03-02T03:00:00.000Z', '2026-03-01'],
  ['2026-03-02T03:00:00+09:00', '2026-03-01T18:00:00.000Z', '2026-03-02'],
  ['2026-03-02T23:30-0800', '2026-03-03T07:30:00.000Z', '2026-03-02'],
  ['2026-03-02 9:05:07.25', '2026-03-02T14:05:07.250Z', '2026-03-02'],
  ['2026-03-02', '2026-03-02T17:00:00.000Z', '2026-03-02'],
])('in New York, %s is %s on the day %s', (text, utc, day) => {
  expect(parseTime(text)).toMatchObject({ timeMs: Date.parse(utc), day })
})

test('the same answers saved as a workbook', async () => {
  const { read, basicRows } = office()
  const cellOf = (cell) =>
    cell.endsWith('Z') ? new Date(cell.replace('T15', 'T10')) : cell === 'true' || Number(cell) || cell || null
  await read(await workbook({ Notes: [['Spring']], Answers: parse(FILE).map((row) => row.map(cellOf)) }))
  expect(basicRows()).toEqual(ROWS)
})

test('the order of a date comes from any other date in the file, or from the teacher', async () => {
  const fileOf = (...dates) => answersFile(...dates.map((date) => `Otters,Ada,,${date} 10:00,q,recall,7x8,,56,1,,`))
  async function daysOf(text, dateOrder?) {
    const { read, basicRows } = office()
    await read(text, { dateOrder })
    return basicRows().map((row) => row.split(',')[3].slice(5, 10))
  }
  expect(await daysOf(fileOf('03/02/2026', '25/02/2026'))).toEqual(['02-03', '02-25'])
  expect(await daysOf(fileOf('3/2/26', '3/25/26'))).toEqual(['03-02', '03-25'])
  expect(await daysOf(fileOf('03/02/2026'), 'month-first')).toEqual(['03-02'])
  expect(await daysOf(fileOf('03/03/2026'))).toEqual(['03-03'])
  await expect(daysOf(fileOf('25/02/2026', '02/26/2026'))).rejects.toThrow('line 3: "time" is "02/26/2026 10:00"')
})

test('an import that is cancelled at any point leaves nothing', async () => {
  const { read, count } = office()
  for (const stop of [0.1, 0.8, 1]) {
    const report = (share) => {
      if (share >= stop) throw new Problem('cancelled')
    }
    await expect(read(FILE, { report })).rejects.toThrow('cancelled')
    expect(['answers', 'students', 'classes'].map(count)).toEqual([0, 0, 0])
  }
})

test('a damaged file is imported or refused with a cause, and never half imported', async () => {
  const { read, count } = office()
  const edit = fc.tuple(
    fc.nat(FILE.length),
    fc.nat(3),
    fc.constantFrom('', '"', ',', '\n', '\r', '\0', '9', 'x', ';', '\ud83d'),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      const before = count('answers')
      const text = edits.reduce((file, [at, cut, added]) => file.slice(0, at) + added + file.slice(at + cut), FILE)
      const added = await read(text).then(
        ({ answers }) => answers,
        (error) => (error instanceof Problem ? 0 : Promise.reject(error)),
      )
      expect(count('answers')).toBe(before + added)
    }),
    { ...SEEDED, numRuns: 400 },
  )
})

const children = sharedFile('answers/children.csv')

test.skipIf(!children)('the public sample of real answers imports whole', async () => {
  const { store, progress } = office()
  expect(await importAnswers(store, children)).toMatchObject({ answers: 6661, students: 65, classes: 1 })
  const total = (figure) => progress()[0].reduce((sum, entry) => sum + figure(entry.progress), 0)
  expect([
    total((one) => one.recognition.right),
    total((one) => one.notAnswered),
    total((one) => one.accuracy.outOf),
  ]).toEqual([5317, 110, 0])
})
