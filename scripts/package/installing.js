import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * @param {string} program
 * @param {string[]} args
 */
const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' })

/**
 * NSIS takes the folder as its last argument, and never in quotation marks.
 * @param {string} program
 * @param {string[]} args
 */
function runNsis(program, ...args) {
  const { status } = spawnSync(program, ['/S', ...args], { argv0: `"${program}"`, windowsVerbatimArguments: true })
  assert.equal(status, 0, `${program} failed`)
}

/** @typedef {(file: string, folder: string, use: (program: string) => void) => void} Install */

/**
 * For the end of each package's name, how a school would install it. `use` is given the path of the program.
 * @type {Record<string, Install>}
 */
export const INSTALLS = {
  '.tar.gz'(file, folder, use) {
    run('tar', '-xzf', file, '-C', folder, '--strip-components=1')
    use(join(folder, 'tablebrook'))
  },
  '.tgz'(file, folder, use) {
    run('npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', file)
    use(join(folder, 'node_modules', '.bin', 'tablebrook'))
  },
  '.deb'(file, _folder, use) {
    run('sudo', 'apt-get', 'install', '-y', file)
    use('/usr/bin/tablebrook')
  },
  '.AppImage'(file, _folder, use) {
    chmodSync(file, 0o755)
    use(file)
  },
  '.dmg'(file, folder, use) {
    const image = join(folder, 'image')
    run('hdiutil', 'attach', '-nobrowse', '-readonly', '-mountpoint', image, file)
    run('ditto', join(image, 'Tablebrook.app'), join(folder, 'Tablebrook.app'))
    run('hdiutil', 'detach', image)
    use(join(folder, 'Tablebrook.app', 'Contents', 'MacOS', 'Tablebrook'))
  },
  '-portable.exe'(file, folder, use) {
    copyFileSync(file, join(folder, 'portable.exe'))
    use(join(folder, 'portable.exe'))
  },
  '-setup.exe'(file, folder, use) {
    const programs = join(folder, 'Tablebrook')
    const data = join(programs, 'Tablebrook data')
    runNsis(file, `/D=${programs}`)
    use(join(programs, 'Tablebrook.exe'))

    mkdirSync(data)
    writeFileSync(join(data, 'tablebrook.db'), '')
    runNsis(file, `/D=${programs}`)
    assert.deepEqual(readdirSync(data), ['tablebrook.db'], 'an upgrade must spare the data')
    // With `_?=` the uninstaller runs in place, and so can be waited for.
    runNsis(join(programs, 'Uninstall Tablebrook.exe'), '/allusers', `_?=${programs}`)
    assert.ok(!existsSync(join(programs, 'Tablebrook.exe')), 'uninstalling must remove the program')
    assert.deepEqual(readdirSync(data), ['tablebrook.db'], 'uninstalling must spare the data')
  },
}
