import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { decodeList } from '../../src/main/server/import-export/spreadsheets/list-file'
import { readingOf } from '../support/lists'
import { odsCell, odsOf, odsRow, workbook } from '../support/workbook'

const HEADER = ['Class', 'Forename', 'Surname']
const tall = (value) => ({ value, rowSpan: 2 })

test('a merged class is that of every child beside it, and a merged name is one child', async () => {
  const rows = [
    [null],
    [...HEADER, 'Telephone'],
    [{ value: '4K', rowSpan: 3 }, tall('Wren'), tall('Halloway'), '1'],
    [null, null, null, '2'],
    [null, 'Otis', 'Pember', '3'],
    [tall('4M'), 'Lila', tall('Quarrie'), '4'],
    [null, 'Ezra', null, '5'],
  ]
  expect(await readingOf(await workbook({ List: rows }))).toMatchObject({
    students: 'Wren/Halloway@4K; Otis/Pember@4K; Lila/Quarrie@4M; Ezra/Quarrie@4M',
    skipped: '4 repeat',
    questions: [],
  })
})

test('a header that is merged over two rows is no child', async () => {
  const rows = [
    [tall('Name'), tall('Class'), { value: 'Marks', columnSpan: 2 }, null],
    [null, null, 'Autumn', 'Spring'],
    ['Wren Halloway', '4K', 1, 2],
  ]
  expect(await readingOf(await workbook({ List: rows }))).toMatchObject({ students: 'Wren/Halloway@4K', questions: [] })
})

test.each([
  [new Date('2026-01-03'), 'd-m', '3-1', []],
  [new Date('2026-03-04'), 'm/d', '3/4', []],
  [new Date('2026-01-03'), 'd-mmm', '3-Jan', ['classDates']],
  [new Date('2026-01-03'), 'dd/mm/yyyy', '03/01/2026', ['classDates']],
  [30, '0.00E+00', '3.00E+01', ['classDates']],
  [3, '00', '03', []],
])('the class %s in the format %s is %s', async (value, format, shown, questions) => {
  const file = await workbook({ List: [HEADER, [{ value, format }, 'Wren', 'Halloway']] })
  expect(await readingOf(file)).toMatchObject({ students: `Wren/Halloway@${shown}`, questions })
})

test('a hidden row is listed as skipped, and can be added anyway', async () => {
  const parts = unzipSync(await workbook({ List: [HEADER, ['4K', 'Wren', 'Halloway'], ['4M', 'Otis', 'Pember']] }))
  const sheet = 'xl/worksheets/sheet1.xml'
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('<row r="2"', '$& hidden="1"'))
  const file = Buffer.from(zipSync(parts))
  expect(await readingOf(file)).toMatchObject({ students: 'Otis/Pember@4M', skipped: '2 hidden' })
  expect((await readingOf(file, { overruled: [{ sheet: 'List', row: 2, panel: 0 }] })).skipped).toBe('')
})

test('an .ods is read as it is shown', async () => {
  const comment = '<office:annotation><text:p>Has a cold</text:p></office:annotation>'
  const rows = [
    odsRow([odsCell('', 'table:number-columns-repeated="16384"')], 'table:number-rows-repeated="2"'),
    HEADER,
    [odsCell('3-1', 'office:date-value="2026-01-03" table:number-rows-spanned="3"'), 'Mary<text:s/>Jo', 'O&apos;Neil'],
    odsRow(['<table:covered-table-cell/>', 'Otis', 'Pember'], 'table:visibility="filter"'),
    ['<table:covered-table-cell/>', odsCell('Li', 'table:number-columns-repeated="2"')],
    ['4M', `<table:table-cell>${comment}<text:p><text:span>Zo</text:span>ë</text:p></table:table-cell>`, 'Lund'],
    odsRow([odsCell('', 'table:number-columns-repeated="16384"')], 'table:number-rows-repeated="1048569"'),
  ]
  const style = '<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>'
  const hidden = `<table:table table:name="Old" table:style-name="ta2">${odsRow(['Al Eze'])}</table:table>`
  const file = odsOf(rows, (xml) =>
    xml.replace('<office:body>', `${style}$&`).replace('</office:spreadsheet>', `${hidden}$&`),
  )
  expect(await readingOf(file)).toMatchObject({
    students: "Mary Jo/O'Neil@3-1; Li/Li@3-1; Zoë/Lund@4M",
    skipped: '5 hidden',
    questions: [],
  })
  expect(await decodeList(file)).toHaveLength(1)
})

const ctf = (pupils, head = '<?xml version="1.0" encoding="UTF-8"?>') =>
  `${head}\n<CTfile><Header/><CTFpupilData>${pupils}</CTFpupilData></CTfile>`
const PUPILS = `
  <Pupil><UPN>Z1</UPN><Surname>O&apos;Neil</Surname><Forename>Zoë</Forename><DOB>2018-02-01</DOB>
    <Contacts><Contact><Surname>Lund</Surname><Forename>Pat</Forename></Contact></Contacts></Pupil>
  <Pupil><UPN>Z2</UPN><Surname>Nowak</Surname><Forename>Jakub</Forename>
    <BasicDetails><PreferredForename>Kuba</PreferredForename></BasicDetails></Pupil>`

test.each([
  ['UTF-8', Buffer.from(ctf(PUPILS))],
  ['UTF-16', iconv.encode(ctf(PUPILS, '<?xml version="1.0" encoding="UTF-16"?>'), 'utf16le', { addBOM: true })],
  ['the encoding that it states', iconv.encode(ctf(PUPILS, '<?xml version="1.0" encoding="ISO-8859-1"?>'), 'latin1')],
  ['no stated encoding', Buffer.from(ctf(PUPILS, ''))],
])('a Common Transfer File in %s gives its pupils, and nothing else', async (_name, file) => {
  expect(await readingOf(file)).toMatchObject({ students: "Zoë/O'Neil; Kuba/Nowak", skipped: '', questions: [] })
  expect(JSON.stringify(await decodeList(file))).not.toMatch(/Pat|2018|guessed/)
})

const ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'
const repeated = (columns, rows) =>
  odsRow([odsCell('Ada', `table:number-columns-repeated="${columns}"`)], `table:number-rows-repeated="${rows}"`)

// prettier-ignore
test.each([
  ['it defines XML entities', () => Buffer.from(ctf('<Pupil><Forename>&b;</Forename></Pupil>', ENTITIES))],
  ['it defines XML entities', () => odsOf([['&b;']], (xml) => ENTITIES + xml)],
  ['it is damaged XML, at line 3', () => Buffer.from(ctf(PUPILS).slice(0, 120))],
  ['it is damaged XML', () => Buffer.from(ctf('<Pupil>'.repeat(1000)))],
  ['it has more than 10,000 rows', () => Buffer.from(ctf('<Pupil/>'.repeat(10_001)))],
  ['it has more than 10,000 rows', () => odsOf([repeated(1, 999_999_999)])],
  ['it unpacks to more than 100 MB', () => odsOf([repeated(999_999_999, 10_000)])],
  ['it is damaged, or is not a workbook', () => odsOf([['Ada']], (xml) => xml.slice(0, -30))],
  ['it is a text document', () => odsOf([['Ada']], (xml) => xml.replaceAll('spreadsheet', 'text'))],
  ['it is locked with a password', () => Buffer.from(zipSync({ 'content.xml': strToU8('?'), 'META-INF/manifest.xml': strToU8('<manifest:encryption-data/>') }))],
  ['it is a web page or an XML file', () => Buffer.from('<?xml version="1.0"?><Workbook/>')],
])('a refusal says that %s, and what to do', async (cause, make) => {
  await expect(decodeList(make())).rejects.toThrow(new RegExp(`${cause}.*; \\w+`))
})
