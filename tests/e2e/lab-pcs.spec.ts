import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { range } from '../../src/core/lists'
import { answersFile, filesHolding } from '../support/files'
import { App, expect, test } from './support/app'
import { command, commandLine } from './support/command'
import { willChoose } from './support/dialogs'
import { expectAccessible } from './support/screen'

async function importAnswers(app: App) {
  const rows = range(10, 59).map((minute) => `Otters,Ada,,2026-03-02T10:${minute}:00Z,quiz,recall,7x8,,54,0,,`)
  await command(app.dataDir, ['import-answers', app.folder.write('answers.csv', answersFile(...rows))])
}

async function addChild(app: App, given) {
  const [{ id: classId }] = await app.call('classes.list')
  await app.call('students.add', { classId, students: [{ given, family: '' }] })
}

test('the portable program takes a relative path from its own folder, not from the one that it deletes', async ({
  app,
}) => {
  await importAnswers(app)
  const [stick, unpacked] = ['stick', 'unpacked'].map(app.folder.file)
  for (const folder of [stick, unpacked]) mkdirSync(folder)
  const portable = (...args) => command(app.dataDir, args, { PORTABLE_EXECUTABLE_DIR: stick }, unpacked)
  await portable('backup', 'copy.db')
  expect((await portable('export-answers', '--out', 'out.csv')).stdout).toBe(`Wrote ${join(stick, 'out.csv')}\n`)
  expect([readdirSync(stick), readdirSync(unpacked)]).toEqual([['copy.db', 'out.csv'], []])
  expect(readFileSync(join(stick, 'out.csv'), 'utf8')).toBe((await portable('export-answers')).stdout)
  expect((await portable('export-answers', '--out', 'copy.db')).stderr).toContain('it holds Tablebrook data')
})

test('a log-off waits for the closing backup, if there is one to make', async ({ app }) => {
  await importAnswers(app)
  await app.launch()
  const isHeldAtLogOff = () =>
    app.electron.evaluate(async ({ BrowserWindow }) => {
      let isHeld = false
      BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault: () => (isHeld = true) })
      return isHeld
    })
  const second = app.folder.file('network')
  mkdirSync(second)
  await willChoose(app, second)
  await addChild(app, 'Ben')
  expect(await isHeldAtLogOff()).toBe(false)

  await app.call('backups.toPlace', { role: 'second', title: '', isAnother: true })
  await addChild(app, 'Latecomer')
  const closed = app.electron.waitForEvent('close')
  expect(await isHeldAtLogOff()).toBe(true)
  await closed
  expect(filesHolding(second, 'Latecomer')).toHaveLength(1)
})

test('on a share, a second PC says who has the data, and can keep a copy of its own', async ({ app }) => {
  await importAnswers(app)
  await app.launch()
  await app.call('lock.setPin', { proof: null, pin: '2468' })
  const note = join(app.dataDir, 'browser', 'open-on.txt')
  expect(readFileSync(note, 'utf8')).toBe(hostname())
  writeFileSync(note, 'LAB-01')

  const second = new App()
  second.dataDir = app.dataDir
  try {
    const page = await second.launch()
    await expect(page.getByRole('alert')).toContainText('open on the PC called LAB-01')
    await expect(second.button(/Give this PC its own copy/)).toBeVisible()
    await expectAccessible(second)
    await page.screenshot({ path: test.info().outputPath('share.png') })
    await expect(second.call('rescue.startAfresh')).rejects.toThrow('openOnAnotherPc')
    await second.button(/Give this PC its own copy/).click()
    await expect(page.locator('main')).toContainText('Otters')
    expect(await second.call('lock.status')).toMatchObject({ isLocked: true })
    await second.call('lock.unlock', { pin: '2468' })
    await addChild(second, 'Ben')
    await second.close()

    await second.launch()
    const names = async (one) => (await one.call('classes.list'))[0].students.map(({ given }) => given)
    expect([await names(app), await names(second)]).toEqual([['Ada'], ['Ada', 'Ben']])
    expect(second.pageErrors).toEqual([])
  } finally {
    await second.close()
    second.folder.remove()
  }
  expect(existsSync(join(app.dataDir, 'PCs', hostname(), 'tablebrook.db'))).toBe(true)
})

/** Runs a shell script with a small disk at `$DISK`, which only that script can see. `"$@"` is the command. */
function withDisk(app: App, size, script, dataDir, args) {
  const DISK = app.folder.file('disk')
  mkdirSync(DISK, { recursive: true })
  const mounted = `mount -t tmpfs -o size=${size} none "$DISK" && ${script}`
  const [program, ...rest] = commandLine(dataDir, args)
  const line = ['--mount', '--map-root-user', 'sh', '-c', mounted, 'sh', program, '--no-sandbox', ...rest]
  return spawnSync('unshare', line, {
    env: { ...process.env, DISPLAY: '', FORCE_COLOR: undefined, DISK, DATA: app.dataDir },
    encoding: 'utf8',
  })
}

test('a full disk and a read-only drive are named as such', async ({ app }) => {
  test.skip(withDisk(app, '4k', 'true', '', []).status !== 0, 'This system gives a test no disk of its own')
  await importAnswers(app)
  const [disk, copy] = ['disk', 'copy.db'].map(app.folder.file)
  await command(app.dataDir, ['backup', copy])
  const readOnly = 'cp "$DATA/tablebrook.db" "$DISK" && mount -o remount,ro,bind "$DISK" && "$@"'
  const out = join(disk, 'out.csv')

  for (const [size, script, dataDir, args, sentence] of [
    // The one write of this export fits in part.
    [
      '4k',
      '"$@" > "$DISK/out.csv"',
      app.dataDir,
      ['export-answers'],
      'The output cannot be written: the disk is full.',
    ],
    ['4k', '"$@"', app.dataDir, ['export-answers', '--out', out], `${out} cannot be written: the disk is full.`],
    ['9m', readOnly, disk, ['merge', copy], `${disk} cannot be written: its drive is read-only.`],
    [
      '9m',
      readOnly,
      join(disk, 'new'),
      ['merge', copy],
      `The data folder ${join(disk, 'new')} cannot be used: its drive is read-only.`,
    ],
  ]) {
    expect(withDisk(app, size, script, dataDir, args)).toMatchObject({ status: 1, stderr: `${sentence}\n` })
  }
  expect(withDisk(app, '9m', readOnly, disk, ['export-answers']).stdout.match(/7x8/g)).toHaveLength(50)
})
