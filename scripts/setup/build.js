import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, runStep, say, SetupError, tool } from '../shell.js'

export const electronVite = tool('electron-vite/bin/electron-vite.js')

// Inside out/main, so that whatever else rebuilds that folder (npm run dev) removes it.
const stampFile = join(root, 'out', 'main', '.source-hash')

const CONFIGS = ['electron.vite.config.ts', 'room.vite.config.ts', 'scripts/page-config.ts']

function sourceHash() {
  const inFolder = (/** @type {string} */ folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file))
  const hash = createHash('sha256')
  for (const file of [
    'package-lock.json',
    ...CONFIGS,
    ...inFolder('scripts/room-page'),
    ...inFolder('scripts/messages'),
    ...inFolder('src'),
    ...inFolder('resources'),
  ]) {
    const path = join(root, file)
    if (statSync(path).isFile()) hash.update(file).update(readFileSync(path))
  }
  return hash.digest('hex')
}

/**
 * @param {string[]} command
 * @param {string[]} options
 */
function buildWith(command, options) {
  if (!runStep(process.execPath, [...command, '--logLevel', 'warn', ...options])) {
    throw new SetupError('The build failed; the cause is shown above.')
  }
}

/** @param {string[]} options */
export function buildRoomPage(outDir = join(root, 'out'), ...options) {
  const command = [tool('vite/bin/vite.js'), 'build', '--config', 'room.vite.config.ts']
  buildWith(command, ['--outDir', join(outDir, 'room'), ...options])
}

/**
 * Builds all of the app into this folder, with source maps.
 * @param {string} outDir
 */
export function buildMapped(outDir) {
  buildWith([electronVite, 'build'], ['--sourcemap', '--outDir', outDir])
  buildRoomPage(outDir, '--sourcemap')
}

/** Builds the app into out/ unless that already matches the source. */
export function ensureBuild() {
  const hash = sourceHash()
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hash) return

  say('Building Tablebrook…')
  buildWith([electronVite, 'build'], [])
  buildRoomPage()
  writeFileSync(stampFile, hash)
}
