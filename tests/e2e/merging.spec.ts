import { cpSync, mkdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { PRESETS } from '../../src/core/facts/fact-set'
import { readNameList } from '../../src/core/roster/names'
import { stepOf } from '../support/steps'
import { expect, test } from './support/app'
import { command } from './support/command'
import { willChoose } from './support/dialogs'
import { expectAccessible } from './support/screen'

test('a teacher sees what a folder of copies will change, agrees to an erasure, and undoes a merge and a join', async ({
  app,
}) => {
  await app.launch()
  const students = readNameList('Ada Okoro\nBen Lee\nCy Das\nDev Rai').names
  const { classId } = await app.call('classes.create', { name: 'Otters', deck: PRESETS.upTo10, students })
  const [ada, ben, cy] = (await app.call('classes.list'))[0].students
  const roster = async () => (await app.call('classes.list'))[0].students.map(({ given }) => given)
  await app.call('sittings.saveStep', stepOf(classId, ben.id, '7x8=54'))

  // The lab's copies are made by working on here, and this PC is then put back as it was.
  const [lab, before] = [app.folder.file('lab'), app.folder.file('before.db')]
  const copyTo = (path) => cpSync(join(app.dataDir, 'tablebrook.db'), path)
  mkdirSync(lab)
  copyTo(before)
  await app.call('students.edit', { studentId: ada.id, name: { given: 'Adaeze', family: 'Okoro' }, avatar: ada.avatar })
  await app.call('sittings.saveStep', stepOf(classId, ada.id, '6x7=42'))
  copyTo(join(lab, 'PC 1.db'))
  const longAgo = new Date()
  longAgo.setDate(longAgo.getDate() - 12)
  utimesSync(join(lab, 'PC 1.db'), longAgo, longAgo)
  await app.call('students.erase', { studentId: cy.id })
  await app.call('lock.setPin', { proof: null, pin: '2468' })
  copyTo(join(lab, 'PC 2.db'))
  app.folder.write('lab/PC 3.db', '')
  await app.close()
  const [school, office] = ['school', 'office'].map((name) => app.folder.file(name))
  for (const folder of [school, office]) cpSync(before, join(folder, 'tablebrook.db'))

  const { status, stdout, stderr } = await command(office, ['merge', lab], { TABLEBROOK_COPY_PIN: '2468' })
  expect([status, ...stdout.replace(/\d{4}-\d\d-\d\d/g, 'DAY').split('\n')]).toEqual([
    0,
    'Added 1 answer, 0 students and 0 classes. Erased, as in the other copy: 1 student.',
    'Cy Das is erased, with 0 answers.',
    'Ada Okoro is now called Adaeze Okoro.',
    'Merged PC 1.db: made DAY (12 days old), latest answer DAY.',
    expect.stringMatching(/^Merged PC 2.db: made DAY/),
    '',
  ])
  expect(stderr).toMatch(/^Left out PC 3.db: .* is empty/)

  app.dataDir = school
  const desk = await app.launch()
  await app.call('lock.goWithoutPin', { proof: null })
  await app.reload('/desk/backups')
  const [dialog, notice] = [desk.getByRole('dialog'), desk.getByRole('status')]
  await willChoose(app, lab)
  await app.button('Merge a folder…').click()
  await expect(dialog).toContainText('Ada Okoro is renamed Adaeze Okoro')
  await expect(dialog.getByRole('row')).toHaveText([/Copy/, /PC 1.*12 days old/, /PC 2.*needs its PIN/, /PC 3.*empty/])
  await app.button('Enter a PIN…').click()
  await desk.getByLabel('The PIN of that copy').fill('2468')
  await desk.keyboard.press('Enter')
  await expect(dialog).toContainText('Cy Das is erased')
  await expect(app.button('Merge and erase')).toBeDisabled()
  await expectAccessible(app)
  await app.button('Cancel').click()
  expect(await roster()).toEqual(['Ada', 'Ben', 'Cy', 'Dev'])

  await app.button('Merge a folder…').click()
  await app.button('Enter a PIN…').click()
  await desk.getByLabel('The PIN of that copy').fill('2468')
  await app.button('Open').click()
  await desk.getByRole('checkbox', { name: /Yes, erase this child/ }).check()
  await app.button('Merge and erase').dblclick()
  await expect(notice).toContainText('added 1 answer. Made 1 change. Erased 1 child.')
  expect(await roster()).toEqual(['Adaeze', 'Ben', 'Dev'])
  await app.button('Undo').click()
  await expect(notice).toContainText('The merge is undone, but whoever was erased stays erased')
  expect(await roster()).toEqual(['Ada', 'Ben', 'Dev'])

  await willChoose(app, before)
  await app.button('Merge a copy…').click()
  await expect(dialog).toContainText('Everything in that copy is already here')
  await app.button('OK').click()

  await app.button('Join two records of a child…').click()
  await desk.getByLabel('The record whose name to keep').selectOption({ label: 'Dev Rai' })
  await desk.getByLabel('The other record').selectOption({ label: 'Ben Lee' })
  await app.button('Join').click()
  await expect(notice).toContainText('The records are joined')
  await app.call('students.setRemoved', {
    classId,
    studentId: (await app.call('joins.list'))[0].studentId,
    isRemoved: true,
  })
  await app.reload(`/desk/${classId}/students`)
  await app.button('Erase for good').click()
  await expect(dialog).toContainText('The record of Ben Lee is joined to this one')
  await app.reload('/desk/backups')
  await app.button(/Undo the join of Ben Lee/).click()
  await expect(dialog).toContainText('Ben Lee is a child of their own again, with 1 answer')
  await expectAccessible(app)
  await app.button('Undo the join').click()
  await expect(notice).toContainText('The records are apart again')
  expect(await roster()).toEqual(['Ada', 'Ben'])
})
