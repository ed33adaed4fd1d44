import { readFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { Teacher } from './support/lesson'
import { Monkey } from './support/monkey'
import { pagesOf } from './support/pdf'
import { openProgram, runProgram } from './support/program'

const PIN = '86420975'
const NAMES = ['Ada', 'Ben', 'Zoë', 'Dev']
const SEED = Number(process.env.TABLEBROOK_SEED ?? 1)
const PRESSES = Number(process.env.TABLEBROOK_PRESSES ?? 70)

test('a teacher’s first week, and children who press everything', async ({ app }) => {
  const teacher = new Teacher(app)
  let close = await openProgram(app)
  async function typePin(label) {
    await app.page.getByLabel(label).fill(PIN)
    await teacher.keys('Enter')
  }

  try {
    await test.step('Monday: a class, a lesson and a PIN', async () => {
      await teacher.press('Make your class')
      await app.page.getByLabel('Class name').fill('Otters')
      await app.page.getByLabel('Children’s names').fill(NAMES.join('\n'))
      await teacher.press('Up to 5', 'Make the class', 'Start a lesson', 'Start with the plan')
      await app.page.getByRole('region', { name: 'On the projector' }).waitFor()
      await teacher.keys('n')
      for (const key of 'rwrw') {
        await teacher.turn()
        await teacher.mark(key)
        await teacher.keys('ArrowRight')
      }
      await teacher.keys('l')
      await teacher.press('End the lesson')
      await teacher.press('End the lesson')
      await app.page.evaluate(() => void (location.hash = '/desk/pin'))
      await teacher.press('Set a PIN')
      await typePin('Choose a PIN')
      await typePin('Type it once more')
      await teacher.press('I have kept it')
      expect(await close()).toEqual([])
    })

    await test.step('Tuesday: reports, before children’s guesses can bring the PIN’s wait', async () => {
      const path = app.folder.file('reports.pdf')
      expect(runProgram(app, 'report', '--class', 'Otters', '--out', path).stderr).toContain('PIN')
      app.env.TABLEBROOK_PIN = PIN
      expect(runProgram(app, 'report', '--class', 'Otters', '--out', path).status).toBe(0)
      expect(pagesOf(path)).toEqual(NAMES.toSorted().map((name) => expect.stringContaining(`${name} `)))
      expect(runProgram(app, 'export-answers').stdout.match(/,round,/g)).toHaveLength(4)
    })

    await test.step('The rest of the week: the children', async () => {
      close = await openProgram(app)
      const [{ id: classId }] = await app.call('classes.list')
      const monkey = new Monkey(app, SEED)
      for (const activity of ['learn', 'practice', 'check', 'pairs', 'dice']) {
        await monkey.romp(`/${activity}/new/${classId}`, PRESSES)
        await monkey.findTheWayHome()
      }
      await monkey.romp('/', 20)
      await monkey.romp(`/station/${classId}`, PRESSES / 2)
      expect(monkey.pressed.size).toBeGreaterThan(40)
      expect((await app.call('lock.status')).isLocked).toBe(true)
      expect(await close()).toEqual([])
      const log = join(app.dataDir, 'tablebrook.log')
      expect(existsSync(log) ? readFileSync(log, 'utf8') : '').toBe('')
    })
  } finally {
    await close()
  }
})
