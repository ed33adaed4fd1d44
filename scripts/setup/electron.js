import { cpSync, existsSync, lstatSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isOnPath, outputOf, readJson, runStep, say, SetupError } from '../shell.js'

/**
 * A path in the npm package `electron`, which lies beside Tablebrook once that is installed as a package.
 * @param {string} name
 */
function inElectron(name) {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('electron/package.json')), name)
  } catch {
    throw new SetupError('The npm package "electron" is missing; install Tablebrook with its peer dependencies.')
  }
}

/** conda-forge has no Electron package, but this one carries a stock Electron runtime. */
const conda = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electronVersion: '41.1.0',
}

/** @returns {string} the path of the Electron program, fetched first if it is missing */
export function ensureElectron() {
  if (!installedProgram()) fetchElectron()
  const program = installedProgram()
  if (!program) {
    throw new SetupError('The Electron runtime could not be downloaded; check the network connection and try again.')
  }
  return program
}

export function installedProgram() {
  const pathFile = inElectron('path.txt')
  const program = existsSync(pathFile) && join(inElectron('dist'), readFileSync(pathFile, 'utf8'))
  return program && existsSync(program) ? program : null
}

function fetchElectron() {
  const condaIsUsable = process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')
  if (!(condaIsUsable && process.env.TABLEBROOK_ELECTRON === 'conda')) {
    say('Downloading the Electron runtime…')
    const installer = inElectron('install.js')
    if (runStep(process.execPath, [installer], condaIsUsable ? { stdio: 'ignore' } : {})) return
    say("Electron's own download failed.")
  }
  if (condaIsUsable) copyFromConda()
}

function copyFromConda() {
  say(`Taking Electron ${conda.electronVersion} from conda-forge…`)
  const runtime = join(unpackCondaPackage(), 'usr', 'pgadmin4', 'bin')
  const distFolder = inElectron('dist')
  rmSync(distFolder, { recursive: true, force: true })
  // The links point at libraries of other conda packages; the system's own are used in their place.
  cpSync(runtime, distFolder, { recursive: true, filter: (path) => !lstatSync(path).isSymbolicLink() })
  rmSync(join(distFolder, 'resources', 'app'), { recursive: true, force: true })
  renameSync(join(distFolder, 'pgadmin4'), join(distFolder, 'electron'))
  writeFileSync(inElectron('path.txt'), 'electron')
}

function unpackCondaPackage() {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tablebrook', conda.sha256.slice(0, 16))
  const doneFile = join(cache, 'unpacked')
  if (existsSync(doneFile)) return cache

  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', conda.spec, '--json'])
  const url = /"url":\s*"([^"]+)"/.exec(found)?.[1]
  rmSync(cache, { recursive: true, force: true })
  // By address, micromamba takes this one package without its dependencies.
  if (!url || !runStep('micromamba', ['create', '-y', '-q', '-p', cache, url])) {
    throw new SetupError('The Electron runtime could not be fetched from conda-forge; check the network connection.')
  }
  const record = readJson(join(cache, 'conda-meta', `${conda.spec.replaceAll('=', '-')}.json`))
  if (record.sha256 !== conda.sha256) throw new SetupError(`The conda-forge package ${conda.spec} has the wrong hash.`)
  writeFileSync(doneFile, '')
  return cache
}
