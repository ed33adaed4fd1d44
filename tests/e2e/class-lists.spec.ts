import { existsSync, readFileSync } from 'node:fs'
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
