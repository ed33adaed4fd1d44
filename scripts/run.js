// The entry of every npm script. It runs before anything is installed, so it is plain JavaScript with checked JSDoc.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { launch } from './launch.js'
import { checkPackage, linuxProgram, makePackages } from './package/index.js'
import { writeLicences } from './package/licences.js'
import { buildRoomPage, electronVite, ensureBuild } from './setup/build.js'
import { setUp } from './setup/index.js'
import { ensurePackages, refuseLinkToClone } from './setup/packages.js'
import { hasDisplay, sandboxFlags, tryForSystem } from './setup/system.js'
import { root, runForUser, runScript, say, SetupError, tool } from './shell.js'
import { resultsFolder, totalsLine } from './test-totals.js'

/** npm moves to the package's folder, but a relative path is meant from where the user typed it. */
const userFolder = process.env.INIT_CWD ?? process.cwd()

/**
 * better-sqlite3 and several tools need a newer Node than the system may have, and Electron holds one.
 * @param {string} electron
 * @param {string[]} args
 * @param {string} [cwd]
 */
function onElectronNode(electron, args, cwd = root) {
  return runForUser([electron, ...args], { cwd, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })
}

/**
 * @param {string} entry
 * @param {string[]} args
 * @param {Parameters<typeof setUp>[0]} [wanted]
 */
async function runTypeScript(entry, args, wanted = { build: false }) {
  const electron = await setUp(wanted)
  return onElectronNode(electron, [join(root, 'scripts', 'run-typescript.js'), entry, ...args], userFolder)
}

function requireDisplay() {
  if (hasDisplay) return
  throw new SetupError(
    [
      'Tablebrook needs a display to open its window, and there is none here. These work without one:',
      '  npm test                       all tests, on a virtual display',
      '  npm run -s cli -- --help       import answers, export answers, print reports',
      '  npm run -s replay -- FILE      play recorded games through the rules',
    ].join('\n'),
  )
}

/** @type {Record<string, (args: string[]) => Promise<number>>} */
const tasks = {
  async start(args) {
    requireDisplay()
    return launch(args, { cwd: userFolder })
  },
  async dev(args) {
    requireDisplay()
    await setUp({ build: false })
    buildRoomPage()
    return runForUser([process.execPath, electronVite, 'dev', '--watch', '--', ...sandboxFlags, ...args])
  },
  async build() {
    await setUp()
    return 0
  },
  cli: (args) => launch(args, { cwd: userFolder, env: { ...process.env, TABLEBROOK_NO_WINDOW: '1' } }),
  replay: (args) => run('cli', ['replay', ...args]),
  async 'test:unit'(args) {
    const electron = await setUp({ build: false })
    tryForSystem(electron, ['postgres'])
    return onElectronNode(electron, [tool('vitest/vitest.mjs'), 'run', ...args])
  },
  async 'test:e2e'(args) {
    tryForSystem(await setUp({ needs: ['virtualDisplay', 'pdfTools'] }), [
      'firefox',
      'webKit',
      'network',
      'printer',
      'voice',
      'postgres',
    ])
    return runForUser([process.execPath, tool('@playwright/test/cli.js'), 'test', ...args])
  },
  'test:package': checkPackage,
  async test(args) {
    rmSync(resultsFolder, { recursive: true, force: true })
    const unit = await run('test:unit', [])
    const packaged = args.includes('--package') ? await checkPackage() : null
    // The journey through a first week then uses the packaged program.
    if (packaged === 0) process.env.TABLEBROOK_PROGRAM = linuxProgram
    const exitCodes = { unit, e2e: await run('test:e2e', []), package: packaged }
    console.log(totalsLine(exitCodes))
    return exitCodes.unit || exitCodes.e2e || (exitCodes.package ?? 0)
  },
  package: makePackages,
  /** npm runs this before it packs Tablebrook, or installs it from git. The Electron runtime is not needed yet. */
  async prepare() {
    refuseLinkToClone()
    if (!existsSync(electronVite)) ensurePackages()
    ensureBuild()
    writeLicences()
    return 0
  },
  async check() {
    const electron = await setUp({ build: false })
    const checks = {
      ESLint: [tool('eslint/bin/eslint.js'), '--max-warnings', '0', '.'],
      Formatting: [tool('prettier/bin/prettier.cjs'), '--check', '--log-level', 'warn', '.'],
      'Types, main process and scripts': [tool('typescript/bin/tsc'), '-p', 'tsconfig.json'],
      'Types, renderer': [tool('vue-tsc/bin/vue-tsc.js'), '-p', 'src/renderer/tsconfig.json'],
      'Import rules': [tool('dependency-cruiser/bin/dependency-cruise.mjs'), 'src'],
      'Old browsers': [join(root, 'scripts', 'room-page', 'check.ts')],
    }
    let exitCode = 0
    for (const [name, args] of Object.entries(checks)) {
      say(`${name}…`)
      exitCode = (await onElectronNode(electron, args)) || exitCode
    }
    return exitCode
  },
  async messages(args) {
    const entry = [join(root, 'scripts', 'run-typescript.js'), 'scripts/messages/list-faults.ts']
    return onElectronNode(await setUp({ build: false }), [...entry, ...args])
  },
  async format() {
    await setUp({ build: false })
    return runForUser([process.execPath, tool('prettier/bin/prettier.cjs'), '--write', '--log-level', 'warn', '.'])
  },
  bench: (args) => runTypeScript('bench/speed.ts', args, { needs: ['virtualDisplay', 'postgres'] }),
  'bench:import': () => run('bench', ['import']),
  'bench:model': (args) => runTypeScript('bench/model.ts', args),
  'bench:practice': (args) => runTypeScript('bench/practice.ts', args),
}

/**
 * @param {string} name
 * @param {string[]} args
 */
function run(name, args) {
  const task = tasks[name]
  if (!task) throw new SetupError(`There is no task "${name}"; the tasks are ${Object.keys(tasks).join(', ')}.`)
  return task(args)
}

const [name = '', ...args] = process.argv.slice(2)
await runScript(() => run(name, args))
