import { existsSync, readdirSync } from 'node:fs'
import { isOnPath, outputOf, runStep, say, SetupError } from '../shell.js'

/** @typedef {'libraries' | 'virtualDisplay' | 'pdfTools' | 'firefox' | 'webKit' | 'network' | 'printer' | 'voice' | 'postgres'} Need */

export const isRoot = process.getuid?.() === 0

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : []

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Debian's packages that Electron needs. */
export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'libcups2']

/** The folder of PostgreSQL's own programs, which Debian keeps off the PATH. */
export function postgresFolder() {
  const debian = '/usr/lib/postgresql'
  const folders = (existsSync(debian) ? readdirSync(debian) : []).sort().map((version) => `${debian}/${version}/bin`)
  return folders.findLast((folder) => existsSync(`${folder}/initdb`)) ?? null
}

/** @type {Record<Need, { isMet: (electron: string) => boolean, packages: () => string[] }>} */
const needs = {
  libraries: {
    isMet: (electron) => !outputOf('ldd', [electron]).includes('not found'),
    packages: () => LIBRARIES.map(currentName),
  },
  virtualDisplay: {
    isMet: () => isOnPath('xvfb-run') && isOnPath('xauth'),
    packages: () => ['xvfb', 'xauth'],
  },
  pdfTools: {
    // The tests print Arabic and Chinese names, and read them back.
    isMet: () => isOnPath('pdftotext') && ['ar', 'zh-cn'].every((lang) => outputOf('fc-list', [`:lang=${lang}`])),
    packages: () => ['poppler-utils', 'fontconfig', 'fonts-dejavu-core', 'fonts-wqy-microhei'],
  },
  firefox: {
    isMet: () => isOnPath('firefox-esr') || isOnPath('firefox'),
    packages: () => ['firefox-esr'],
  },
  webKit: {
    isMet: () => isOnPath('WebKitWebDriver'),
    packages: () => ['webkit2gtk-driver'],
  },
  network: {
    isMet: () => ['ip', 'nft'].every((name) => isOnPath(name) || existsSync(`/usr/sbin/${name}`)),
    packages: () => ['iproute2', 'nftables'],
  },
  printer: {
    isMet: () => ['/usr/sbin/cupsd', '/usr/sbin/lpadmin', '/usr/lib/cups/filter/pdftopdf'].every(existsSync),
    packages: () => ['cups-daemon', 'cups-client', 'cups-core-drivers', 'cups-filters'],
  },
  voice: {
    isMet: () => isOnPath('speech-dispatcher') && existsSync('/usr/lib/speech-dispatcher-modules/sd_espeak-ng'),
    packages: () => ['speech-dispatcher', 'speech-dispatcher-espeak-ng'],
  },
  postgres: {
    isMet: () => postgresFolder() !== null && isOnPath('openssl'),
    packages: () => ['postgresql', 'openssl'],
  },
}

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to some library names.
 * @param {string} name
 */
function currentName(name) {
  return outputOf('apt-cache', ['search', '--names-only', `^${name}t64$`]) ? `${name}t64` : name
}

/**
 * On Linux, installs the missing system packages as root, and otherwise names the command that does.
 * @param {string} electron
 * @param {Need[]} wanted
 */
export function ensureSystem(electron, wanted) {
  if (process.platform !== 'linux') return
  const unmet = wanted.map((name) => needs[name]).filter((need) => !need.isMet(electron))
  if (unmet.length === 0) return

  const packages = () => unmet.flatMap((need) => need.packages())
  if (!isOnPath('apt-get')) {
    throw new SetupError(`Install your system's equivalents of these Debian packages: ${packages().join(' ')}`)
  }
  if (!isRoot) throw new SetupError(`System packages are missing. Run: sudo apt-get install ${packages().join(' ')}`)

  say('Installing system packages…')
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  const quietly = ['-qq', '-o', 'DPkg::Lock::Timeout=300']
  runStep('apt-get', ['update', ...quietly], options)
  if (!runStep('apt-get', ['install', '-y', '--no-install-recommends', ...quietly, ...packages()], options)) {
    throw new SetupError(`These system packages could not be installed: ${packages().join(' ')}`)
  }
}

/**
 * As `ensureSystem`, for what only a few tests need. They skip without it.
 * @param {string} electron
 * @param {Need[]} wanted
 */
export function tryForSystem(electron, wanted) {
  try {
    ensureSystem(electron, wanted)
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(`Some tests cannot run. ${error.message}`)
  }
}
