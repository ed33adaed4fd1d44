import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, watch } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as wait } from 'node:timers/promises'
import { PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { hasUnfinishedWrite } from '../../src/main/server/database/backup-files'
import { answersFile, root } from '../support/files'
import { stepOf } from '../support/steps'
import { electronArguments, electronProgram, expect, test, type App } from './support/app'

const KILLS = 100
const WITH_A_WINDOW = 10
const SEED = 20260331

const programs = join(root, 'out', 'programs', 'kills')
const asNode = { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, encoding: 'utf8', maxBuffer: 2 ** 26 } as const

test.beforeAll(() => {
  const input = ['writer', 'inspect'].map((name) => join(root, 'tests', 'e2e', 'support', `${name}.ts`))
  const build = { ssr: true, outDir: programs, rollupOptions: { input } }
  const options = JSON.stringify({ root, configFile: false, logLevel: 'error', build })
  execFileSync(electronProgram, ['-e', `import('vite').then(({ build }) => build(${options}))`], {
    ...asNode,
    cwd: root,
  })
})

const inspect = (...dataDirs) =>
  JSON.parse(execFileSync(electronProgram, [join(programs, 'inspect.js'), ...dataDirs], asNode))

/** Starts a real Electron process on the work, and kills it once `untilKill` is over. Gives the lines that it printed. */
async function killDuring(order, untilKill) {
  const child = spawn(electronProgram, [...electronArguments.slice(0, -1), join(programs, 'writer.js')], {
    env: { ...process.env, WRITER_ORDER: JSON.stringify(order) },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const reader = createInterface(child.stdout)
  const lines = []
  // On Windows, Electron starts with an empty line.
  reader.on('line', (line) => line && lines.push(line))
  const [exited, drained] = [once(child, 'exit'), once(reader, 'close')]
  const printed = async (count) => {
    while (lines.length < count && child.exitCode === null) await wait(1)
  }
  await printed(1)
  await untilKill(printed)
  child.kill('SIGKILL')
  expect(await exited).toEqual([null, 'SIGKILL'])
  await drained
  return lines.slice(1)
}

/** The page answers as fast as it can, and each answer counts as confirmed once the page has heard that it is saved. */
async function killWithWindow(app: App, child, delayMs) {
  const confirmed = []
  await app.page.exposeFunction('confirmed', (id) => confirmed.push(id))
  await app.page.evaluate(
    (step) => {
      const answer = async () => {
        const id = crypto.randomUUID()
        const { ok } = await window.tablebrook.call('sittings.saveStep', { ...step, sitting: { ...step.sitting, id } })
        if (ok) void window.confirmed(id)
        void answer()
      }
      void answer()
    },
    stepOf(child.classId, child.studentId, '7x8=54'),
  )
  await expect.poll(() => confirmed.length).toBeGreaterThan(0)
  await wait(delayMs)
  await app.kill()
  return confirmed
}

test(`killed ${KILLS} times while writing, the data has every confirmed answer exactly once`, async ({ app }) => {
  test.setTimeout(900_000)
  await app.launch()
  const students = [{ given: 'Ada', family: '' }]
  const { classId } = await app.call('classes.create', { name: 'Otters', deck: PRESETS.upTo10, students })
  const child = { classId, studentId: (await app.call('classes.list'))[0].students[0].id }

  const random = seededRandom(SEED)
  const confirmed = []
  let midWrite = 0
  for (const kill of range(0, KILLS - 1)) {
    const delayMs = random() * 40
    if (kill % (KILLS / WITH_A_WINDOW) === 0) {
      if (kill > 0) await app.launch()
      confirmed.push(...(await killWithWindow(app, child, delayMs)))
    } else {
      const order = { work: 'answer', dataDir: app.dataDir, ...child }
      confirmed.push(...(await killDuring(order, (printed) => printed(2).then(() => wait(delayMs)))))
    }
    midWrite += Number(hasUnfinishedWrite(join(app.dataDir, 'tablebrook.db')))
  }

  const [{ sittingIds, answeredIds, summariesAgree }] = inspect(app.dataDir)
  const stored = new Set(answeredIds)
  expect(confirmed.filter((id) => !stored.has(id))).toEqual([])
  expect(answeredIds).toHaveLength(stored.size)
  // An answer that was saved but not yet confirmed is there whole, with its sitting and in its summary.
  expect(answeredIds).toEqual(sittingIds)
  expect(summariesAgree).toBe(true)
  expect(midWrite).toBeGreaterThan(0)
  console.log(`${confirmed.length} confirmed, ${answeredIds.length} stored; ${midWrite} kills left a transaction open`)
})

test('killed during an import, a merge, a restore or an upgrade, the data is as before or as after', async ({
  app,
}) => {
  const fileOf = (name, count) => {
    const rowOf = (n) =>
      `${name},Child ${n % 5},,${new Date(1.77e12 + n * 6e4).toISOString()},quiz,recall,${2 + (n % 9)}x7,,1,0,,`
    return app.folder.write(`${name}.csv`, answersFile(...range(1, count).map(rowOf)))
  }
  const [otters, owls] = [fileOf('Otters', 1000), fileOf('Owls', 2000)]
  const [ours, theirs] = [app.folder.file('ours'), app.folder.file('theirs')]
  const toItsEnd = (printed) => printed(2)
  await killDuring({ work: 'import', dataDir: ours, path: otters }, toItsEnd)
  await killDuring({ work: 'import', dataDir: theirs, path: owls }, toItsEnd)

  const random = seededRandom(SEED)
  const works = [
    ['import', owls, 3000],
    ['merge', theirs, 3000],
    ['restore', theirs, 2000],
    ['upgrade', '', 1000],
  ]
  for (const [work, path, answersAfter] of works) {
    const dataDirs = range(0, 3).map((round) => app.folder.file(`${work} ${round}`))
    // The first round runs to its end. The others are killed once a journal shows that the data is being changed.
    for (const [round, dataDir] of dataDirs.entries()) {
      cpSync(ours, dataDir, { recursive: true })
      const watcher = watch(dataDir)
      const changing = new Promise((resolve) =>
        watcher.on('change', (_, name) => name === 'tablebrook.db-journal' && resolve()),
      )
      const delayMs = (round - 1) ** 3 * random() * 4
      await killDuring({ work, dataDir, path }, (printed) =>
        round === 0 ? printed(2) : changing.then(() => wait(delayMs)),
      )
      watcher.close()
    }
    const found = inspect(...dataDirs)
    expect(found[0].answers, work).toBe(answersAfter)
    for (const { answers, answersInBackups, isUpgraded, hasLaterTable, summariesAgree = true } of found) {
      expect([1000, answersAfter], work).toContain(answers)
      expect(answersInBackups, work).toEqual(work === 'import' ? [] : [1000])
      expect([hasLaterTable, summariesAgree], work).toEqual([isUpgraded, true])
    }
    console.log(`${work}: ${found.filter(({ wasMidWrite }) => wasMidWrite).length} of 3 kills left a transaction open`)
  }
})
