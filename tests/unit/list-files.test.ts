import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { readList } from '../../src/core/roster/list/read-list'
import { MAX_NAME_LENGTH, tidy } from '../../src/core/roster/names'
import { decodeList, readListFile } from '../../src/main/server/import-export/spreadsheets/list-file'
import { sharedFile } from '../support/files'
import { SEEDED } from '../support/games'
import { readingOf } from '../support/lists'
import { odsOf, workbook } from '../support/workbook'

const ROWS = ['Prénom,Nom,Classe', 'Zoë,Núñez,3A', 'Noé,Müller,3A', 'Émile,Weiß,3B'].map((row) => row.split(','))
const STUDENTS = 'Zoë/Núñez@3A; Noé/Müller@3A; Émile/Weiß@3B'
const TEXT = ROWS.join('\n')

test('the same list saved any other way gives the same students', async () => {
  const way = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|', ', '),
    encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'windows1252', 'macintosh', 'cp850'),
    addBOM: fc.boolean(),
    end: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', '\n\n', '\n,,\n'),
    headerCase: fc.constantFrom('toUpperCase', 'toLowerCase', 'trim'),
    title: fc.constantFrom('', 'Class list', 'Classe : CM2', 'Oakfield, spring; 2026', 'Students', 'sep=DELIMITER'),
    quote: fc.constantFrom('', '"'),
  })
  await fc.assert(
    fc.asyncProperty(way, async ({ delimiter, encoding, addBOM, end, headerCase, title, quote }) => {
      const rows = ROWS.map((row, index) =>
        row.map((cell) => quote + (index ? cell : cell[headerCase]()) + quote).join(delimiter),
      )
      const text = [title.replace('DELIMITER', delimiter[0]), ...rows].join(end)
      expect(await readingOf(iconv.encode(text, encoding, { addBOM }))).toMatchObject({
        students: STUDENTS,
        questions: [],
      })
    }),
    { ...SEEDED, numRuns: 400 },
  )
})

test.each([
  ['decomposed accents', Buffer.from(TEXT.normalize('NFD')), STUDENTS],
  ['accents that Excel garbled', Buffer.from(iconv.decode(Buffer.from(TEXT), 'windows1252')), STUDENTS],
  [
    'curly marks in Windows-1252',
    iconv.encode('Seán O’Neill\nChloë D’Arcy', 'windows1252'),
    'Seán/O’Neill; Chloë/D’Arcy',
  ],
  ['capitals in Windows-1252', iconv.encode('MUÑOZ, JOSÉ\nØRSTED, ÅSA', 'windows1252'), 'JOSÉ/MUÑOZ; ÅSA/ØRSTED'],
  ['Windows-1250', iconv.encode('Michał Wałęsa', 'windows1250'), 'Michał/Wałęsa'],
])('%s', async (_name, bytes, students) => {
  expect((await readingOf(bytes)).students).toBe(students)
})

async function editedWorkbook(edit) {
  const parts = unzipSync(await workbook({ List: ROWS, Old: [ROWS[0], ['Al', 'Eze', '6C']] }))
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, strToU8(edit(strFromU8(bytes)))]))),
  )
}

test('a hidden sheet, and a last row that only has formatting, are passed over', async () => {
  const file = await editedWorkbook((xml) =>
    xml
      .replace('name="Old"', '$& state="hidden"')
      .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&'),
  )
  expect((await readingOf(file)).students).toBe(STUDENTS)
})

test('a guessed encoding is named, and another can be chosen', async () => {
  const polish = iconv.encode('Nazwisko;Imie\nKamiński;Jan', 'windows1250')
  expect(await decodeList(polish)).toMatchObject([{ guessedEncoding: 'windows-1252' }])
  expect((await readingOf(polish, {}, 'windows-1250')).students).toBe('Jan/Kamiński')
  expect((await readingOf(iconv.encode('Аня Иванова', 'win1251'), {}, 'cp1251')).students).toBe('Аня/Иванова')
  await expect(decodeList(polish, 'utf-8')).rejects.toThrow('not in the encoding utf-8')
  await expect(decodeList(polish, 'hex')).rejects.toThrow('should be the name of an encoding')
  for (const encoding of ['utf8', 'utf16le']) {
    const marked = iconv.encode(TEXT, encoding, { addBOM: true })
    expect((await decodeList(marked))[0].guessedEncoding).toBeUndefined()
    expect((await readingOf(marked, {}, 'windows-1250')).students).toBe(STUDENTS)
  }
})

const office = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')])
const zipOf = (name, bytes = new Uint8Array(9)) => Buffer.from(zipSync({ [name]: bytes }, { level: 1 }))

// prettier-ignore
test.each([
  ['it is a PDF', () => Buffer.from('%PDF-1.7\n')],
  ['it is a picture', () => Buffer.from('89504e470d0a1a0a', 'hex')],
  ['it is an old Excel file', () => office('Workbook')],
  ['it is locked with a password', () => office('EncryptedPackage')],
  ['it is a Word document', () => zipOf('word/document.xml')],
  ['it is not an .xlsx workbook', () => zipOf('Index/Document.iwa')],
  ['it is a zip file', () => zipOf('users.csv')],
  ['it is a web page', () => Buffer.from('<html><table>')],
  ['it is not a text file', () => Buffer.from([1, 2, 0, 4, 5])],
  ['it does not say which alphabet', () => iconv.encode('Аня Иванова', 'windows1251')],
  ['it is damaged', async () => (await workbook({ List: ROWS })).subarray(0, 900)],
  ['it is larger than 10 MB', () => Buffer.alloc(10 * 2 ** 20 + 1, 'a\n')],
  ['it has more than 10,000 rows', () => Buffer.from(`Name\n${'Ada\n'.repeat(10_001)}`)],
  ['it has a line that is far too long', () => Buffer.alloc(200_000, 'a,')],
  ['it has cells far outside its table', () => editedWorkbook((xml) => xml.replace('</sheetData>', '<row r="999999"><c r="XFD999999"><v>1</v></c></row>$&'))],
  ['it unpacks to more than 100 MB', () => {
    const zip = zipOf('xl/sharedStrings.xml')
    zip.writeUInt32LE(101 * 2 ** 20, 22)
    return zip
  }],
])('a refusal says that %s, and what to do', async (cause, make) => {
  await expect(decodeList(await make())).rejects.toThrow(new RegExp(`${cause}.*; \\w+`))
})

test('a list at the limits is read, and a name past them is pointed out', async () => {
  const rows = ['First,Last', `${'a'.repeat(200)},B`, `${'a'.repeat(201)},B`, ...Array(9998).fill('Ada,Okoro')]
  const { students, skipped } = readList(await decodeList(rows.join('\n')))
  expect([students.length, skipped]).toMatchObject([9999, [{ row: 3, reason: 'tooLong', canBeTaken: false }]])
})

async function expectSound(content) {
  const sheets = await decodeList(content).catch((error) => (error instanceof Problem ? [] : Promise.reject(error)))
  const { students, skipped } = readList(sheets)
  for (const { given, family, classes } of students) {
    expect(given).not.toBe('')
    for (const text of [given, family, ...classes]) expect(tidy(text).slice(0, MAX_NAME_LENGTH)).toBe(text)
  }
  const places = [...students, ...skipped].map(({ sheet, row, panel }) => [sheet, row, panel].join())
  expect(new Set(places).size).toBe(places.length)
}

test('any text gives sound names, or a refusal', async () => {
  const pieces = [
    ...',,;\t\n\n\n" -:#(',
    ...'Name|First name|Nom|Class|Role|Student|Teacher|Total|3A|1.|Ada|OKORO|Mrs |Preferred name|ID'.split('|'),
  ]
  const unit = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  await fc.assert(fc.asyncProperty(fc.string({ unit, maxLength: 60, size: 'max' }), expectSound), {
    ...SEEDED,
    numRuns: 1000,
  })
})

test('any damage to a file gives sound names, or a refusal', async () => {
  const whole = [await workbook({ List: ROWS }), odsOf(ROWS), iconv.encode(TEXT, 'utf16le'), Buffer.from(TEXT)]
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...whole), edits, (file, changes) => {
      const bytes = Buffer.from(file)
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte
      return expectSound(bytes)
    }),
    { ...SEEDED, numRuns: 300 },
  )
})

const expected = sharedFile('rosters/expected.json')

test.skipIf(!expected)('every public sample gives its students, with no question', async () => {
  for (const [name, students] of Object.entries(JSON.parse(readFileSync(expected, 'utf8')))) {
    expect(readList(await readListFile(sharedFile(`rosters/${name}`))), name).toMatchObject({ students, doubts: [] })
  }
})

const faults = sharedFile('rosters/faults/expected.json')

test.skipIf(!faults)('every sample of a fault gives its students, or names the encoding that it guessed', async () => {
  for (const [name, children] of Object.entries(JSON.parse(readFileSync(faults, 'utf8')))) {
    const path = sharedFile(`rosters/faults/${name}`)
    const [{ guessedEncoding }] = await readListFile(path)
    const { students } = readList(await readListFile(path, guessedEncoding && 'windows-1250'))
    expect(
      students.map(({ given, family, classes }) => [given, family, classes.join()]),
      name,
    ).toEqual(children)
  }
})
