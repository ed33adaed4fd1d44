// electron-builder's own deb target downloads its tools, and the system's dpkg-deb needs nothing.
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { LIBRARIES } from '../setup/system.js'
import { outputOf, readJson, root, runStep } from '../shell.js'

const { name, productName, desktopName, version, description, author } = readJson(join(root, 'package.json'))
const HOME = `/opt/${productName}`

/** @param {string} kilobytes */
const controlFile = (kilobytes) => `Package: ${name}
Version: ${version}
Architecture: ${outputOf('dpkg', ['--print-architecture']).trim()}
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: libc6 (>= 2.34), libstdc++6 (>= 11), ${LIBRARIES.map((library) => `${library} | ${library}t64`).join(', ')}
Recommends: speech-dispatcher, speech-dispatcher-espeak-ng
Suggests: xvfb, xauth
Section: education
Priority: optional
Description: Times-table games for primary classrooms
 ${description}.
`

const MENU_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${name}
Icon=${name}
StartupWMClass=${name}
Categories=Education;Math;
`

/**
 * @param {string} programFolder the unpacked Linux program
 * @param {string} file
 */
export function makeDeb(programFolder, file) {
  const tree = `${programFolder}-deb`
  /** @param {string} path where it is installed */
  const placeOf = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true })
    return join(tree, path)
  }
  cpSync(programFolder, placeOf(HOME), { recursive: true })
  cpSync(join(root, 'resources', 'icon.png'), placeOf(`/usr/share/pixmaps/${name}.png`))
  cpSync(join(root, 'LICENSE'), placeOf(`/usr/share/doc/${name}/copyright`))
  writeFileSync(placeOf(`/usr/share/applications/${desktopName}`), MENU_ENTRY)
  symlinkSync(`${HOME}/${name}`, placeOf(`/usr/bin/${name}`))
  writeFileSync(placeOf('/DEBIAN/control'), controlFile(outputOf('du', ['-sk', tree]).split('\t')[0] ?? ''))
  runStep('chmod', ['-R', 'a+rX,go-w', tree])
  // Chromium's sandbox needs this where the system forbids user namespaces.
  chmodSync(join(tree, HOME, 'chrome-sandbox'), 0o4755)
  const isMade = runStep('dpkg-deb', ['--build', '--root-owner-group', '-Zgzip', '-z3', tree, file])
  rmSync(tree, { recursive: true })
  return isMade
}
