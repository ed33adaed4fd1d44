import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { buildMapped } from '../setup/build.js'
import { readJson, root, say, SetupError, tool } from '../shell.js'

const AVATARS = '@iconify-json/fluent-emoji-flat'

/** Their files reach the app through a style sheet and a build step, so no source map names them. */
const FONTS_AND_ART = ['@fontsource/andika', AVATARS]

const HEADING = `Tablebrook includes the libraries, typeface and pictures below, each under its own licence.

It runs on Electron, whose licence and those of Chromium's parts come with the runtime, as LICENSE.electron.txt (or
LICENSE) and LICENSES.chromium.html. SQLite, which is inside better-sqlite3, is in the public domain.`

/** The folders of the packages whose code is in the bundles, by the source maps of a build that is then thrown away. */
function bundledFolders() {
  const outDir = join(root, 'out', 'mapped')
  buildMapped(outDir)
  const sources = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.map'))
    .flatMap((file) => /** @type {string[]} */ (readJson(join(outDir, file)).sources))
  rmSync(outDir, { recursive: true })
  return sources
    .flatMap((source) => /node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(source) ?? [])
    .map((folder) => resolve(root, folder))
}

/**
 * For a package that says it is under the MIT licence, and leaves the text out.
 * @param {string} holder
 */
function mitLicenceOf(holder) {
  return readFileSync(join(root, 'LICENSE'), 'utf8').replace(/^Copyright .*/m, `Copyright (c) ${holder}`)
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = readJson(join(folder, 'package.json'))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
  if (texts.length === 0) {
    const holder = name === AVATARS ? readJson(join(folder, 'info.json')).author : author
    if (license !== 'MIT' || !holder) throw new SetupError(`${name} is part of the app, but has no licence text.`)
    texts.push(mitLicenceOf(holder.name ?? holder))
  }
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n')
}

/** Writes the licence of everything by others that is in the app. */
export function writeLicences() {
  say('Gathering the licences…')
  const unbundled = Object.keys(readJson(join(root, 'package.json')).dependencies)
  const folders = [...bundledFolders(), ...[...unbundled, ...FONTS_AND_ART].map(tool)]
  const notices = new Set([...new Set(folders)].map(noticeOf).sort())
  const text = [HEADING, ...notices].join(`\n\n${'='.repeat(80)}\n`)
  writeFileSync(join(root, 'out', 'THIRD-PARTY-LICENCES.txt'), `${text}\n`)
}
