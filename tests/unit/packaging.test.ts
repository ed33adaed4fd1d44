import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import config from '../../electron-builder.config.js'
import { INSTALLS } from '../../scripts/package/installing.js'
import { DATA_FOLDER } from '../../src/main/server/backups/data-folder'
import { USUAL_PORTS } from '../../src/main/server/room/hosting'
import { root } from '../support/files'
import { withoutBlankLine } from '../support/output'

const read = (...path) => readFileSync(join(root, ...path), 'utf8')
const template = (name) => read('node_modules', 'app-builder-lib', 'templates', 'nsis', name)

test.each([
  ['win', 'win32'],
  ['mac', 'darwin'],
  ['linux', 'linux'],
])('a package for %s keeps the SQLite of %s, whichever system builds it', (system, platform) => {
  const files = config[system].files.join('\n')
  const [, kept] = /prebuilds\/!\((.*)\)\.node/.exec(files)
  expect([kept, files.includes('${platform}')]).toEqual([`${platform}-\${arch}`, false])
  for (const arch of ['x64', 'arm64']) {
    expect(existsSync(join(root, 'node_modules', 'better-sqlite3', 'prebuilds', `${platform}-${arch}.node`))).toBe(true)
  }
})

test('the installer’s macros name the data folder, and still hook in where electron-builder would delete it', () => {
  const ours = read(config.nsis.include)
  expect(ours).toContain(`!define DATA_FOLDER "${DATA_FOLDER}"`)
  expect(ours.match(/(?<=^!macro )\w+/gm)).toEqual([
    'customRemoveFiles',
    'customHeader',
    'customUnInstall',
    'customInstall',
  ])

  const withoutOurs = /!insertmacro customRemoveFiles\s+!else[^]*?!endif/
  expect(template('uninstaller.nsh')).toMatch(withoutOurs)
  expect(template('uninstaller.nsh').replace(withoutOurs, '')).not.toMatch(/RMDir \/r "?\$INSTDIR/)
  expect(template('installer.nsi')).toMatch(/!insertmacro customHeader[^]*Section "install"/)
  expect(template('installSection.nsh')).toMatch(/uninstallOldVersion[^]*!insertmacro customInstall/)
})

test('the portable program still says where its own file is', () => {
  expect(template('portable.nsi')).toContain('("PORTABLE_EXECUTABLE_DIR", "$EXEDIR")')
})

test('every kind of package that is released can be started first', () => {
  const [, released] = /out\/packages\/\*\.\{(.*)\}/.exec(read('.github', 'workflows', 'release.yml'))
  const started = Object.keys(INSTALLS).map((ending) => ending.replace(/^[^.]*\./, ''))
  expect(new Set(started)).toEqual(new Set(released.split(',')))
  for (const { artifactName } of [config.nsis, config.portable]) {
    expect(Object.keys(INSTALLS)).toContain(artifactName.replace('${name}-${version}', '').replace('${ext}', 'exe'))
  }
})

test('the tests pass over the empty first line that Electron prints on Windows, and only there', () => {
  expect(['win32', 'linux'].map((platform) => withoutBlankLine('\r\nAdded\n', platform))).toEqual([
    'Added\n',
    '\r\nAdded\n',
  ])
})

test('the installer opens the firewall to the room’s ports alone, never on a public network, and closes it again', () => {
  const ours = read(config.nsis.include)
  expect(ours).toContain(`localport=${USUAL_PORTS[0]}-${USUAL_PORTS.at(-1)} profile=private,domain program=`)
  expect(/!macro customUnInstall[^]*?!macroend/.exec(ours)[0]).toContain('delete rule ${ROOM_RULE}')
  expect(template('uninstaller.nsh')).toContain('!insertmacro customUnInstall')
})
