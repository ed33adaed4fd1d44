import { existsSync, readFileSync } from 'node:fs'
import { answersFile, sharedFile } from '../support/files'
import { expect, test } from './support/app'
import { pagesOf, paperOf } from './support/pdf'

const ROW = 'Otters,Zoë,Núñez,2026-03-02T12:00:00.000Z,quiz,recall,7x8,,54,0,900,2100'
const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr })

test.beforeEach(({ app }) => void (app.runsAsUsersDo = true))

test('answers go in and out, and a report is printed, with no display', async ({ app }) => {
  app.folder.write('answers.csv', answersFile(ROW))
  expect(outcome(app.cli('import-answers', 'answers.csv'))).toEqual({
    status: 0,
    stdout: 'Added 1 answer, 1 student and 1 class.\n',
    stderr: '',
  })
  expect(app.cli('export-answers', '--class', 'otters').stdout.split('\n')).toEqual([
    expect.stringContaining('student_id'),
    expect.stringContaining(ROW),
    '',
  ])

  const path = app.folder.file('out.pdf')
  expect(app.cli('report', '--class', 'Otters', '--out', 'out.pdf', '--paper', 'a4').stdout).toBe(`Wrote ${path}\n`)
  expect([paperOf(path), pagesOf(path)]).toEqual(['A4', [expect.stringContaining('7 × 8 = 56 right 0 of 1')]])
  expect(app.cli('report', '--class', 'Otters', '--out', path, '--kind', 'class', '--paper', 'letter').status).toBe(0)
  expect(paperOf(path)).toBe('letter')
  expect(pagesOf(path)).toEqual([expect.stringContaining('class overview'), expect.stringContaining('Zoë Núñez')])

  const period = ['--from', '2026-03-01', '--to', '2026-03-03']
  expect(app.cli('report', '--class', 'Otters', '--out', path, '--kind', 'home', ...period).status).toBe(0)
  expect(pagesOf(path)).toEqual([expect.stringMatching(/Zoë Núñez Otters Mar 1.*3, 2026 .*7 × 8 = 56/)])
  expect(app.cli('report', '--out', path, '--kind', 'school', ...period).status).toBe(0)
  expect(pagesOf(path)).toEqual([expect.stringMatching(/1 class, 1 child .* Otters 0.0 0.0 – – 0 – 1 of 1/)])
  expect(pagesOf(path)[0]).not.toContain('Zoë')
})

test('a failure is one sentence that names its cause', async ({ app }) => {
  app.cli('import-answers', app.folder.write('good.csv', answersFile(ROW)))
  app.folder.write('bad.csv', answersFile(ROW, ROW.replace('7x8', 'seven')))
  app.folder.write(
    'moves.json',
    JSON.stringify([
      {
        name: 'greedy',
        game: 'pairs',
        hands: [['2x2'], ['4']],
        pile: [],
        turn: 0,
        moves: [{ ask: 0, with: '2x2', for: '4' }],
      },
    ]),
  )
  for (const [args, sentence] of [
    [
      'import-answers bad.csv',
      'Nothing was imported, because of line 3: "fact" is "seven", but should be a multiplication such as 7x6.',
    ],
    ['import-answers gone.csv', 'gone.csv cannot be read: there is no such file or folder.'],
    [
      'import-answers',
      'import-answers takes one file; use: import-answers FILE [--date-order day-first|month-first] [--encoding NAME].',
    ],
    ['export-answers --class Herons', 'There is no class called "Herons"; the classes are "Otters".'],
    [
      'export-answers --clas=Otters',
      'export-answers has no option --clas; use: export-answers [--class NAME] [--out FILE].',
    ],
    ['report --class Otters', 'report needs --out.'],
    [
      'report --kind school --out x.pdf --from 2026-02-30',
      '--from is "2026-02-30", but should be a real day as year-month-day, such as 2026-03-31.',
    ],
    [
      'report --kind school --out x.pdf --from 2026-03-02 --to 2026-03-01',
      '--from 2026-03-02 is after --to 2026-03-01.',
    ],
    ['report --class Otters --out x.pdf --paper a3', '--paper is "a3", but should be a4 or letter.'],
    [
      'report --class Otters --out gone/x.pdf',
      `${app.folder.file('gone/x.pdf')} cannot be written: there is no such file or folder.`,
    ],
    ['replay moves.json', 'Case 1 ("greedy"): move 1 is impossible: seat 0 cannot ask itself.'],
    [
      'dance',
      'There is no command "dance"; the commands are read-roster, import-roster, import-answers, export-answers, report, backup, merge, sync, room, replay.',
    ],
  ]) {
    expect(outcome(app.cli(...args.split(' ')))).toEqual({ status: 1, stdout: '', stderr: `${sentence}\n` })
  }
  expect(existsSync(app.folder.file('x.pdf'))).toBe(false)
})

test('with no display, npm start says so and names what works', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a display')
  expect(outcome(app.npm('start'))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/needs a display[^]*cli[^]*replay/),
  })
})

test('replay gives the expected result for each worked case', async ({ app }) => {
  const path = sharedFile('cases/replay.json')
  test.skip(!path, 'The worked cases are not there')
  const cases = JSON.parse(readFileSync(path, 'utf8'))
  const { stdout } = app.npm('replay', path)
  expect(JSON.parse(stdout)).toEqual(cases.map((one) => one.expect))
})

test('the public sample of real answers gets an honest page for each child', async ({ app }) => {
  const path = sharedFile('answers/children.csv')
  test.skip(!path, 'The sample is not there')
  expect(app.cli('import-answers', path).stdout).toBe('Added 6661 answers, 65 students and 1 class.\n')
  expect(
    app
      .cli('export-answers')
      .stdout.split('\n')
      .map((line) => line.split(',').slice(0, 12).join())
      .join('\n'),
  ).toBe(readFileSync(path, 'utf8').replaceAll('\r', ''))
  expect(app.cli('report', '--class', 'Study', '--out', 'study.pdf').status).toBe(0)
  const pages = pagesOf(app.folder.file('study.pdf'))
  expect(pages.filter((text) => text.includes('has not yet given an answer from memory'))).toHaveLength(65)
  // Two children missed half or more, and a family's page leads with no such score.
  expect(pages.filter((text) => /was right \d+ of \d+ times with the answers on show/.test(text))).toHaveLength(63)
})
