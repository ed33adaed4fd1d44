import { existsSync, readFileSync } from 'node:fs'
import iconv from 'iconv-lite'
import { answersFile } from '../support/files'
import { workbook } from '../support/workbook'
import { expect, test } from './support/app'
import { willChoose } from './support/dialogs'
import { expectAccessible } from './support/screen'

const SCHOOL = [
  ['Oakfield Primary School'],
  ['Surname', 'Forename', 'Reg group', 'Role', 'Medical notes'],
  ['Patel', 'Jo', '3A', 'Teacher'],
  ['Okoro', 'Ada', '3A', 'Pupil', 'Peanuts'],
  ['Núñez', 'Zoë', '3A', 'Pupil'],
  ['Whitlock', 'Ben', '3B', 'Pupil'],
  ['Total', 3],
]

test('a list is opened, dropped and pasted, undone and exported, and answers come in', async ({ app }) => {
  const page = await app.launch()
  const list = (name) => page.getByRole('list', { name, exact: true })
  const students = list('Children').locator('.name')
  async function drop(name, text) {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, content]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([content], fileName))
        return transfer
      },
      [name, text],
    )
    await page.locator('main').dispatchEvent('drop', { dataTransfer })
  }

  await test.step('open a workbook of several classes', async () => {
    await app.button('Make your class').click()
    const chooser = page.waitForEvent('filechooser')
    await app.button('Open a file…').click()
    await (
      await chooser
    ).setFiles(app.folder.write('school.xlsx', await workbook({ Notes: [['Do not share']], All: SCHOOL })))
    await expect(page.getByText('This list has 2 classes')).toBeVisible()
    await expect(app.button('Add these classes')).toBeDisabled()
    await app.button('3 rows skipped').click()
    await expect(list('Skipped rows').locator('.quiet')).toHaveText([
      'Row 1: a title',
      'Row 3: a member of staff',
      'Row 7: a total',
    ])
    await expectAccessible(app)
    await page.getByRole('combobox', { name: 'Add' }).selectOption('Only 3A, to this class')
    await expect(page.getByLabel('Class name')).toHaveValue('3A')
    await app.button('Make the class').click()
    await expect(students).toHaveText(['Ada Okoro', 'Zoë Núñez'])
    expect(readFileSync(`${app.dataDir}/tablebrook.db`).includes('Peanuts')).toBe(false)
  })

  await test.step('drop a PDF, then a later list, and undo', async () => {
    await drop('list.pdf', '%PDF-1.7')
    await expect(page.getByRole('alert')).toContainText('it is a PDF')
    await drop('later.csv', 'Name\n"OKORO, ADA"\n"Lund, Cy"')
    await app.button('1 already here').click()
    await expectAccessible(app)
    await app.button('Add 1 child').click()
    await expect(students).toHaveText(['Ada Okoro', 'Cy Lund', 'Zoë Núñez'])
    await app.button('Undo').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click()
    await expect(students).toHaveText(['Ada Okoro', 'Zoë Núñez'])
  })

  await test.step('paste columns that could be either way round', async () => {
    await app.button('Add children').click()
    await page.getByLabel('Children’s names').fill('Morgan\tTaylor\nCasey\tJordan')
    await expect(app.button('Add 2 children')).toBeDisabled()
    await app.button('Taylor').click()
    await app.button('Add 2 children').click()
    await expect(students).toHaveText(['Ada Okoro', 'Jordan Casey', 'Taylor Morgan', 'Zoë Núñez'])
  })

  await test.step('import answers whose dates need a choice, and export', async () => {
    const path = app.folder.write('answers.csv', answersFile('3A,Zoë,Núñez,03/02/2026 10:00,quiz,recall,7x8,,54,0,,'))
    await willChoose(app, path)
    await app.button('Export').click()
    await expectAccessible(app)
    await app.button('Import answers…').click()
    await expect(app.button('March 2, 2026')).toBeVisible()
    await expectAccessible(app)
    await app.button('February 3, 2026').click()
    await expect(page.getByText('Added 1 answer.')).toBeVisible()

    await app.button('Export').click()
    for (const [name, text] of [
      ['Children by facts', 'Needs work (0 of 1)'],
      ['Every answer', '3A,Zoë,Núñez,2026-02-03'],
    ]) {
      const saved = await app.willSaveAs(`${name}.csv`)
      await app.button(`Save: ${name}`).click()
      await expect(page.getByText(`Saved as ${saved}`)).toBeVisible()
      expect(readFileSync(saved, 'utf8')).toContain(text)
    }
  })
})

test('the command line reads a list without storing anything, and imports it once', async ({ app }) => {
  const path = app.folder.write('list.csv', 'Prénom;Nom;Classe\nZoë;Núñez;CE2\nNoé;Petit;\nTotal;2;')
  expect(JSON.parse(app.cli('read-roster', path).stdout)).toEqual({
    students: [
      { given: 'Zoë', family: 'Núñez', classes: ['CE2'] },
      { given: 'Noé', family: 'Petit', classes: [] },
    ],
    skipped: [{ row: 4, reason: 'a total' }],
  })
  expect(existsSync(app.dataDir)).toBe(false)
  expect(app.cli('import-roster', path).stderr).toBe('Row 3 names no class, so import-roster needs --class NAME.\n')
  expect(app.cli('import-roster', path, '--class', 'CM1').stdout).toContain('Added 2 students and 2 classes.')

  const unclear = ['import-roster', app.folder.write('bare.csv', 'Petit,Noé\nMorgan,Taylor'), '--class', 'CM1']
  expect(app.cli(...unclear)).toMatchObject({ status: 1, stderr: expect.stringContaining('--name-order') })
  expect(app.cli(...unclear, '--name-order', 'family-first').stdout).toBe(
    'Added 1 student and 0 classes. Already there: 1 student.\n',
  )
})

const POLISH = 'Nazwisko;Imie;Class;Section\nKamiński;Jakub;3;A\nZielińska;Ola;3;A\nKrawczyk;Piotr;3;B\nNowak;Ewa;3;B'

test('a list raises its questions one by one, and a later one finds the children again', async ({ app }) => {
  const page = await app.launch()
  const students = page.getByRole('list', { name: 'Children', exact: true }).locator('.name')
  const open = (content) => page.locator('input[type=file]').setInputFiles(app.folder.write('list.csv', content))

  await app.button('Make your class').click()
  await open(iconv.encode(POLISH, 'windows1250'))
  const accented = page.getByRole('list', { name: 'Names with accents' }).getByRole('listitem')
  await expect(accented).toHaveText(['Jakub Kamiñski', 'Ola Zieliñska'])
  await expect(app.button('Add these classes')).toBeDisabled()
  await expectAccessible(app)
  await page.getByRole('combobox', { name: 'Read as' }).selectOption('windows-1250')
  await expect(accented).toHaveText(['Jakub Kamiński', 'Ola Zielińska'])
  await app.button('They are right').click()
  await app.button('Classes 3 A and 3 B').click()
  await app.button('Bring in every class').click()
  await app.button('Add these classes').click()
  await expect(students).toHaveText(['Jakub Kamiński', 'Ola Zielińska'])

  const later = 'Forename,Surname\nKuba,Kamiński\nOla,Zielińska\nEwa,Nowak'
  const about = (name) => page.getByRole('group', { name: new RegExp(`Is this ${name}`) })
  await app.button('Add children').click()
  await open(later)
  await about('Jakub Kamiński').getByRole('button', { name: 'Yes' }).click()
  await expect(app.button('Add 1 child')).toBeDisabled()
  await about('Ewa Nowak from 3 B').getByRole('button', { name: 'Yes, changed class' }).click()
  await expectAccessible(app)
  await app.button('Add 1 child').click()
  await expect(page.getByText('1 child changed class.')).toBeVisible()
  await expect(students).toHaveText(['Ewa Nowak', 'Jakub Kamiński', 'Ola Zielińska'])

  await app.button('Add children').click()
  await open(later)
  await expect(page.getByRole('list', { name: 'Children who are already here' }).getByRole('listitem')).toHaveCount(3)
  await expect(page.getByText('here as Jakub Kamiński')).toBeVisible()
})

test('the commands name the option for a doubt, the encoding that they took, and a child who changed class', async ({
  app,
}) => {
  const path = app.folder.write('list.csv', iconv.encode(POLISH, 'windows1250'))
  const refused = app.cli('import-roster', path)
  expect(refused.status).toBe(1)
  expect(refused.stderr).toMatch(/read as windows-1252, which gives "Jakub Kamiñski".*--columns B,A,C\+D/s)
  const settled = ['--columns', 'B,A,C+D', '--encoding', 'windows-1250']
  expect(app.cli('import-roster', path, ...settled)).toMatchObject({
    stdout: 'Added 4 students and 2 classes.\n',
    stderr: '',
  })

  app.folder.write('list.csv', iconv.encode(POLISH.replace('Ola;3;A', 'Ola;3;B'), 'windows1250'))
  expect(app.cli('import-roster', path, ...settled)).toMatchObject({
    stdout: 'Added 0 students and 0 classes. Changed class: 1 student. Already there: 3 students.\n',
    stderr: expect.stringContaining(
      'Ola Zielińska (row 3) was taken to be Ola Zielińska of "3 A", who has changed class',
    ),
  })

  const row = '3 A,Jakub,Kamiński,2026-03-02T10:00:00Z,quiz,recall,7x8,,54,0,,'
  const answers = app.folder.write('answers.csv', iconv.encode(answersFile(row), 'windows1250'))
  expect(app.cli('import-answers', answers, '--encoding', 'cp1250').stdout).toBe(
    'Added 1 answer, 0 students and 0 classes.\n',
  )
  expect(app.cli('import-answers', answers)).toMatchObject({ status: 0, stderr: expect.stringContaining('"Kamiñski"') })
})
