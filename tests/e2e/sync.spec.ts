import { filesHolding } from '../support/files'
import { hasPostgres, PASSWORD, startPostgres } from '../support/postgres'
import { App, expect } from './support/app'
import { command } from './support/command'
import { Hands } from './support/hands'
import { skipUnless } from './support/needs'
import { makeClass } from './support/pairs-table'
import { pagesOf, savePdf } from './support/pdf'
import { OWN_ADDRESS, test as withRoom } from './support/room'
import { expectAccessible } from './support/screen'

const PIN = '2580'

const test = withRoom.extend({
  async postgres({}, use) {
    skipUnless(hasPostgres, 'PostgreSQL')
    const postgres = await startPostgres({ hasTls: true })
    await use(postgres)
    await postgres.remove()
  },
  async classroom({}, use) {
    const classroom = new App()
    await use(classroom)
    await classroom.close()
    classroom.folder.remove()
    expect(classroom.pageErrors).toEqual([])
  },
})

async function typePin({ page }: App, label) {
  await expect(page.getByLabel(label)).toBeFocused()
  await page.keyboard.type(`${PIN}\n`)
}

async function offer(pc: App, address) {
  await pc.page.getByLabel('Paste the address that IT gave you').fill(address)
  await pc.button('Next').click()
}

async function connect(pc: App) {
  await pc.button('Set a PIN and connect').click()
  for (const label of ['Choose a PIN', 'Type it once more']) await typePin(pc, label)
  await pc.button('I have kept it').click()
  await pc.page.getByText('This PC is connected, and will keep itself in step.').waitFor()
}

test('an answer from the lab’s room reaches the classroom PC’s report', async ({
  postgres,
  classroom,
  app: lab,
  newScreen,
}) => {
  const database = await postgres.newDatabase()
  const address = `${database.address}?sslrootcert=${postgres.certificate}`
  const onServer = () => database.sql('SELECT given, answer FROM tablebrook.answers ORDER BY sequence')
  await classroom.launch()
  const { classId, ids } = await makeClass(classroom, ['Ada', 'Ben'])
  await classroom.call('sittings.saveTyping', { studentId: ids[0], typing: { firstKeyMs: 900, totalMs: 1500 } })
  const box = classroom.page.getByRole('region', { name: 'The school’s server' })

  await test.step('she connects the classroom PC, after two wrong addresses', async () => {
    await classroom.reload('/desk/backups')
    await classroom.button('Connect to a server…').click()
    const dialog = classroom.page.getByRole('dialog')
    await offer(classroom, `${database.address}?sslmode=verify-full`)
    await expect(dialog.getByRole('alert')).toContainText('does not trust the certificate')
    await offer(classroom, address.replace(PASSWORD, 'guess'))
    await expect(dialog.getByRole('alert')).toContainText('does not accept the password')
    await offer(classroom, ` ${address}\n`)
    await expect(dialog).toContainText(/certificate has been checked.*This PC will send.*Otters/)
    await expectAccessible(classroom)
    await connect(classroom)
    await expect(box).toContainText('This PC is in step with the school.')
  })

  await test.step('the lab’s new PC gets the school from its first screen', async () => {
    await lab.launch()
    await lab.button('I already have Tablebrook data').click()
    await new Hands(lab).press(lab.button(/^Get the school from its server/))
    await offer(lab, address)
    await expect(lab.page.getByRole('dialog').last()).toContainText(/This PC will get.*Otters/)
    await connect(lab)
    await lab.button(/^Practise/).waitFor()
  })

  const ada = await newScreen()
  const typed = []
  await test.step('Ada answers in the room, and it reaches the server with no press', async () => {
    await lab.call('lock.unlock', { pin: PIN })
    await lab.call('room.open', { classId, host: OWN_ADDRESS })
    const { url, code } = (await lab.call('room.status')).room
    await ada.enter(url, code)
    await ada.sitDown('Ada')
    for (const button of [/^Practise/, 'Start']) await ada.press(button)
    typed.push(await ada.answer())
    await expect.poll(onServer, { timeout: 60_000 }).toEqual([{ given: 'Ada', answer: String(typed[0]) }])
  })

  await test.step('the server dies, the lesson goes on, and the desk says why', async () => {
    await postgres.kill()
    typed.push(await ada.answer(), await ada.answer())
    await classroom.button('Sync now').click()
    await expect(box).toContainText(/cannot sync just now.*is not taking connections.*Lessons can go on/)
    await expectAccessible(classroom)
  })

  await test.step('the lab’s PC is killed, and a command later sends what was waiting', async () => {
    await lab.kill()
    await postgres.startAgain()
    expect(await command(lab.dataDir, ['sync'], { TABLEBROOK_PIN: PIN })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Sent 2 answers.'),
    })
    expect((await onServer()).map(({ answer }) => Number(answer))).toEqual(typed)
  })

  await test.step('all three are on her report, and the password is in no file', async () => {
    await classroom.button('Sync now').click()
    await expect(box).toContainText('This PC is in step with the school.')
    await classroom.link('Otters').click()
    await classroom.link('Report for Ada').click()
    const [report] = pagesOf(await savePdf(classroom, 'ada.pdf'))
    expect(report).toContain('Ada has given 3 right answers from memory')
    for (const { dataDir } of [classroom, lab]) expect(filesHolding(dataDir, PASSWORD)).toEqual([])
  })
})
