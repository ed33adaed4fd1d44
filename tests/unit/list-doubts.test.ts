import { expect, test } from 'vitest'
import { columnsText, doubtsIn, parseColumns } from '../../src/main/cli/roster-doubts'
import { readList } from '../../src/core/roster/list/read-list'
import { decodeList } from '../../src/main/server/import-export/spreadsheets/list-file'
import { readingOf } from '../support/lists'

const GIVEN = ['Wren', 'Otis', 'Lila', 'Ezra', 'Maud', 'Cole', 'Tanvi', 'Rohan', 'Meher', 'Kabir', 'Enea']
const FAMILY = ['Halloway', 'Pember', 'Quarrie', 'Tolland', 'Ferris', 'Denning', 'Bhatt', 'Sodhi', 'Anand']

/** Each column is its header, and what it holds for child number N. */
function listOf(count, columns) {
  const all = { Forename: (n) => GIVEN[n % GIVEN.length], Surname: (n) => FAMILY[n % FAMILY.length], ...columns }
  const rows = Array.from({ length: count }, (_, n) => Object.values(all).map((cellOf) => cellOf(n)))
  return [Object.keys(all), ...rows].join('\n')
}
const inTurn =
  (...values) =>
  (n) =>
    values[n % values.length]
const inRuns =
  (length, ...values) =>
  (n) =>
    values[Math.floor(n / length) % values.length]

async function classesOf(text, choices = {}) {
  const { students, doubts } = readList(await decodeList(text), choices)
  const classes = [...new Set(students.map((student) => student.classes.join()))].join('; ')
  return [doubts.map(({ question }) => question).join(), classes]
}

// prettier-ignore
test.each([
  ['a class and a section', listOf(4, { Class: () => 3, Section: inRuns(2, 'A', 'B') }), 'splitClasses', '3 A; 3 B', 'A,B,C+D', '3 A; 3 B'],
  ['numbered sections of each grade', listOf(8, { Grade: inRuns(4, 3, 4), Section: inRuns(2, 1, 2) }), 'splitClasses', '3 1; 3 2; 4 1; 4 2', 'A,B,D', '1; 2'],
  ['a class and a stream', listOf(8, { Class: inTurn(1, 2), Stream: inRuns(4, 'East', 'West') }), 'splitClasses', '1 East; 2 East; 1 West; 2 West', 'A,B,C', '1; 2'],
  ['a year headed as a class', listOf(60, { Class: () => 'Juniors', Base: inTurn('Oak', 'Ash') }), 'splitClasses', 'Juniors', 'A,B,D', 'Oak; Ash'],
  ['a header that is nearly known', listOf(4, { 'N° section': inRuns(2, 301, 302) }), 'unusedGroups', '301; 302', 'A,B', ''],
  ['class codes under any header', listOf(6, { Osztály: inRuns(2, '3.a', '3.b', '4.a') }), 'unusedGroups', '3.a; 3.b; 4.a', 'A,B,C', '3.a; 3.b; 4.a'],
  ['six classes under any header', listOf(150, { Base: inTurn(11, 12, 13, 14, 15, 16) }), 'unusedGroups', '', 'A,B,C', '11; 12; 13; 14; 15; 16'],
  ['two small classes, one after the other', listOf(24, { Base: inRuns(12, 'Oak', 'Ash') }), 'unusedGroups', '', 'A,B,C', 'Oak; Ash'],
  ['a school by years and letters', listOf(120, { Year: inTurn(3, 4), Klasė: inRuns(2, 'A', 'B') }), 'unusedGroups', '', 'A,B,C+D', '3 A; 4 A; 3 B; 4 B'],
  ['a school by years', listOf(90, { Year: inTurn(3, 4, 5) }), 'unusedGroups', '', 'A,B,C', '3; 4; 5'],
  ['classes by their teachers', listOf(30, { Teacher: inTurn('Mrs Patel', 'Mr Lund') }), 'unusedGroups', 'Mrs Patel; Mr Lund', 'A,B', ''],
  ['roles under "Group"', listOf(4, { 'Registration section': inRuns(2, 1, 2), Group: () => 'Student' }), 'classRoles', '1; 2', 'A,B,C', '1; 2'],
  ['roles and no class', listOf(4, { Group: () => 'Pupils' }), 'classRoles', '', 'A,B,C', 'Pupils'],
  ['reading groups beside the classes', listOf(8, { Group: inTurn('Red', 'Blue'), 'Main class': inRuns(4, '3A', '3B') }), 'splitClasses', '3A; 3B', 'A,B,C', 'Red; Blue'],
  ['classes that became full dates', listOf(2, { Class: inTurn('2026-01-03', '2026-02-03') }), 'classDates', '2026-01-03; 2026-02-03', 'A,B', ''],
  ['classes that became numbers', listOf(2, { Class: inTurn('3.0', '46025') }), 'classDates', '3.0; 46025', 'A,B', ''],
  ['classes that became dates', listOf(2, { Class: inTurn('03-Jan', '03-Feb') }), 'classDates', '03-Jan; 03-Feb', 'A,B', ''],
])('%s: it asks, and the columns settle it', async (_name, text, question, likeliest, columns, chosen) => {
  expect(await classesOf(text)).toEqual([question, likeliest])
  expect(await classesOf(text, { columns: parseColumns(columns) })).toEqual(['', chosen])
  expect(doubtsIn(readList(await decodeList(text)))[0].message).toMatch(new RegExp(`--columns ${columns.replace('+', '\\+')}[ ;.]`))
})

// prettier-ignore
test.each([
  ['sex', listOf(60, { Sesso: inRuns(30, 'F', 'M'), EAL: inTurn('Yes', 'No') })],
  ['two years in one class', listOf(30, { Year: inRuns(15, 'Year 3', 'Year 4') })],
  ['houses', listOf(32, { House: inRuns(8, 'Red', 'Blue', 'Green', 'Gold') })],
  ['lunches', listOf(30, { Lunch: inTurn('Packed', 'School') })],
  ['marks', listOf(30, { 'Class test': inTurn(5, 6, 7, 8, 9, 10), Reading: inTurn('2a', '2b', '2c', '3a', '3b') })],
  ['sets within classes', listOf(60, { Class: inRuns(30, '3A', '3B'), Group: inTurn('A', 'B'), House: inTurn('Red', 'Blue', 'Gold') })],
  ['rooms of mixed ages', listOf(60, { Class: inRuns(30, 5, 6), Year: inRuns(15, 3, 4, 4, 5) })],
  ['the houses and sets of a large class', listOf(45, { Class: () => 5, House: inTurn('Red', 'Blue', 'Gold'), 'Maths group': inTurn(1, 2, 3) })],
  ['a kindergarten', listOf(20, { Class: () => 'Kinder' })],
  ['classes such as 4 Maple', listOf(4, { Class: inTurn('4 Maple', '5 May', '3/4', '6 Junior') })],
  ['initials for family names', 'Ada O\nBen W\nCy L\nDee F\nEve M'],
  ['given names alone', 'Name\nWren\nOtis\nLila\nTanvi\nRohan'],
])('%s raise no question', async (_name, text) => {
  expect((await readingOf(text)).questions).toEqual([])
})

test('merged cells that were saved as text ask whether the class runs on', async () => {
  const text = listOf(6, { Class: inTurn('4K', '', '', '4M', '', '') })
  expect(await classesOf(text)).toEqual(['classGaps', '4K; 4M'])
  expect(await classesOf(text, { blankClass: 'above' })).toEqual(['', '4K; 4M'])
  expect(await classesOf(text, { blankClass: 'none' })).toEqual(['', '4K; ; 4M'])
})

// prettier-ignore
test.each([
  ['Forename,Surname\nG,Olivia\nJ,Jack', 'oddNames'],
  ['Olivia, B\nJack, T\nAmelia, R', 'oddNames'],
  ['Olivia F\nJack M\nAmelia F\nHarry M', 'oddNames'],
  ['Wren Halloway 4K\nOtis Pember 4M', 'oddNames'],
  [`Name\n${'Maths Club\n'.repeat(6)}`, 'oddNames'],
  ['Surname,Class\nHalloway,4K', 'familyOnly'],
  ['Preferred surname\nHalloway', 'familyOnly'],
  ['Nom;Classe\nTouchette;CP\nGendron;CP', 'familyOnly'],
  ['Smith\nHalloway\nPatel\nPember', 'familyOnly'],
  ['Name,Keresztnév\nKovács,Anna\nSzabó,Daniel', 'columns'],
  ['Eesnimi,Perenimi,Sugu\nAda,Okoro,F\nBen,Whitlock,M', 'columns'],
  ['氏名\n森川　陽菜\n石井　湊', 'nameOrder'],
] as const)('the names of %j raise the question %s, until she accepts them', async (text, question) => {
  expect((await readingOf(text)).questions).toEqual([question])
  expect((await readingOf(text, { accepted: [question] })).questions).toEqual([])
})

test('choosing the columns of the names leaves the question of the class open', async () => {
  const text = listOf(4, { Class: () => 3, Section: inRuns(2, 'A', 'B') })
  expect((await readingOf(text, { columns: { given: 1, family: 0 } })).questions).toEqual(['splitClasses'])
})

// prettier-ignore
test.each([
  ['Olivia, F\nJack, M', 'Olivia/; Jack/'],
  ['Olivia Lund, girl\nJack Eze, boy', 'Olivia/Lund; Jack/Eze'],
  ['"cognome,nome,sesso,classe"\n"Brambati,Livia,F,3A"', 'Livia/Brambati@3A'],
  ['"Nom;Prénom"\n"Gendron;Loïc"', 'Loïc/Gendron'],
  ['"Smith, John, Jr."\n"Okoro, Ada"', 'John Jr./Smith; Ada/Okoro'],
  ['```csv\nAda,Okoro,3A\nBen,Lund,3A\nEve,Ng,3B\nCy,Li,3B\n```', 'Ada/Okoro@3A; Ben/Lund@3A; Eve/Ng@3B; Cy/Li@3B'],
  ['No,Name\n#DIV/0!,Ada Okoro', 'Ada/Okoro'],
  ['"Okoro, Ada*"\n"Lund, Ben 01/02/2018"', 'Ada/Okoro; Ben/Lund'],
  ['Wren Halloway <w@x.example>; Otis Pember <o@x.example>;', 'Wren/Halloway; Otis/Pember'],
  ['To: "Halloway, Wren" <w@x.example>, x@x.example, "Pember, Otis" <o@x.example>', 'Wren/Halloway; Otis/Pember'],
])('%j is parted into names', async (text, students) => {
  expect(await readingOf(text)).toMatchObject({ students, questions: [] })
})

test('--columns is read back as it is printed', () => {
  for (const text of ['A', 'B,A', 'A,,C', 'B,A,D+E']) expect(columnsText(parseColumns(text))).toBe(text)
  for (const text of ['A,A', 'A,B,+C', 'A,B,C+C', 'A,B,C+D+E', '1'])
    expect(() => parseColumns(text)).toThrow('should be')
})
