import { renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setUp } from '../setup/index.js'
import { isRoot } from '../setup/system.js'
import { isOnPath, readJson, root, runForUser, runStep, say, SetupError, tool } from '../shell.js'
import { makeDeb } from './deb.js'
import { writeLicences } from './licences.js'

const packagesFolder = join(root, 'out', 'packages')
const { name, version } = readJson(join(root, 'package.json'))
const linuxName = `${name}-${version}-linux-${process.arch}`
const linuxArchive = join(packagesFolder, `${linuxName}.tar.gz`)
const linuxDeb = join(packagesFolder, `${linuxName}.deb`)

/**
 * Builds this system's packages into out/packages.
 * @param {string[]} targets electron-builder's names for them, or none for the usual ones
 */
export async function makePackages(targets) {
  await setUp()
  writeLicences()
  rmSync(packagesFolder, { recursive: true, force: true })
  const system = process.platform === 'win32' ? '--win' : process.platform === 'darwin' ? '--mac' : '--linux'
  const options = ['--config', 'electron-builder.config.js', '--publish', 'never', system, ...targets]
  if (!runStep(process.execPath, [tool('electron-builder/cli.js'), ...options])) return 1
  if (process.platform === 'linux' && !archiveLinuxFolder()) return 1
  if (process.platform === 'linux' && isOnPath('dpkg-deb') && !makeDeb(dirname(linuxProgram), linuxDeb)) return 1
  say(`The packages are in ${packagesFolder}`)
  return 0
}

/** With the system's own tar, since electron-builder would have to download an archiver. */
function archiveLinuxFolder() {
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  renameSync(join(packagesFolder, unpacked), join(packagesFolder, linuxName))
  const forEveryone = ['--owner=0', '--group=0', '--mode=a+rX,go-w']
  return runStep('tar', ['-czf', linuxArchive, ...forEveryone, '-C', packagesFolder, linuxName])
}

export const linuxProgram = join(packagesFolder, linuxName, name)

/** Builds the Linux packages, and runs check.js on them with a display of its own and no network. */
export async function checkPackage() {
  if (process.platform !== 'linux') throw new SetupError('The check of the package runs on Linux only.')
  await setUp({ needs: ['virtualDisplay', 'pdfTools'] })
  if ((await makePackages([])) !== 0) return 1

  let offline = ['unshare', '--net', ...(isRoot ? [] : ['--map-current-user'])]
  if (!runStep('unshare', [...offline.slice(1), 'true'])) {
    say('This system forbids a network namespace, so the check runs with the network still there.')
    offline = []
  }
  const check = [process.execPath, join(root, 'scripts', 'package', 'check.js'), linuxArchive, linuxDeb]
  return runForUser([...offline, 'xvfb-run', '-a', ...check])
}
