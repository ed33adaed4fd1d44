import * as fs from 'node:fs'
import { join, parse } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { readArguments } from '../../src/main/cli/arguments'
import { writeWhole } from '../../src/main/server/files'
import { findDataFolder } from '../../src/main/server/backups/data-folder'
import { makeFolder } from '../../src/main/server/database/disk'
import { testFolder } from '../support/school'

// The real file system, but for the failures that only Windows gives.
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  return { ...real, mkdirSync: vi.fn(real.mkdirSync), renameSync: vi.fn(real.renameSync) }
})
afterEach(() => void vi.resetAllMocks())

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code })
}

const find = (launch) =>
  findDataFolder({
    chosen: undefined,
    usual: testFolder().path,
    env: {},
    platform: 'linux',
    pcName: 'LAB-02',
    ...launch,
  })

test('a portable copy keeps its data beside it', () => {
  const [stick, usual] = [testFolder(), testFolder().path]
  const [programPath, beside] = [stick.file('tablebrook.exe'), stick.file('Tablebrook data')]
  const dataDirOf = (launch) => find({ usual, programPath, ...launch }).dataDir
  const unpackedTo = join(usual, 'temp', 'tablebrook')
  expect(dataDirOf({})).toBe(usual)
  expect(dataDirOf({ programPath: unpackedTo, env: { PORTABLE_EXECUTABLE_DIR: stick.path } })).toBe(beside)
  fs.mkdirSync(beside)
  expect(dataDirOf({})).toBe(beside)
  expect(dataDirOf({ programPath: unpackedTo, env: { APPIMAGE: programPath } })).toBe(beside)
  expect(dataDirOf({ chosen: usual })).toBe(usual)
  // An installed program is not offered that place, but goes on using data that is there.
  expect(find({ programPath, platform: 'win32' })).toMatchObject({ dataDir: beside, beside: null })
})

test.each([
  [false, 'win32', 'C:/Program Files/Tablebrook/Tablebrook.exe', {}],
  [true, 'win32', 'C:/Temp/app/Tablebrook.exe', { PORTABLE_EXECUTABLE_DIR: 'E:/' }],
  [false, 'linux', '/opt/Tablebrook/tablebrook', {}],
  [true, 'linux', '/media/stick/tablebrook/tablebrook', {}],
  [true, 'linux', '/tmp/.mount_x/tablebrook', { APPIMAGE: '/media/stick/tablebrook.AppImage' }],
  [false, 'darwin', '/Applications/Tablebrook.app/Contents/MacOS/Tablebrook', {}],
  [true, 'darwin', '/Volumes/Stick/Tablebrook.app/Contents/MacOS/Tablebrook', {}],
  [false, 'linux', null, {}],
])('the place beside the program is offered: %s, on %s at %s', (isOffered, platform, programPath, env) => {
  expect(find({ platform, programPath, env }).beside !== null).toBe(isOffered)
})

test('the root of a drive, which Windows will not make, can be a data folder', () => {
  const { root } = parse(testFolder().path)
  vi.mocked(fs.mkdirSync).mockImplementation(failing('EPERM'))
  expect(() => makeFolder(root)).not.toThrow()
  expect(() => makeFolder(join(root, 'not there'))).toThrow('EPERM')
})

test.each([
  ['win32', 'H:"', 'H:\\'],
  ['win32', 'H:\\', 'H:\\'],
  ['win32', 'H:\\Year 4"', 'H:\\Year 4\\'],
  ['linux', 'the "otters"', 'the "otters"'],
])('on %s, --data-dir %s is the folder %s', (platform, given, folder) => {
  expect(readArguments(['--data-dir', given], false, platform).options['data-dir']).toBe(folder)
})

test('a file that a virus scanner holds gets its name once it is let go', async () => {
  const folder = testFolder()
  for (const code of ['EPERM', 'EBUSY', 'EACCES']) vi.mocked(fs.renameSync).mockImplementationOnce(failing(code))
  await writeWhole(folder.file('out.csv'), ['text'])
  expect([fs.readdirSync(folder.path), fs.readFileSync(folder.file('out.csv'), 'utf8')]).toEqual([['out.csv'], 'text'])
})

test('a file that is never let go is named, and stays as it was', async () => {
  const folder = testFolder()
  const path = folder.write('out.csv', 'open in a spreadsheet')
  vi.mocked(fs.renameSync).mockImplementation(failing('EBUSY'))
  await expect(writeWhole(path, ['text'])).rejects.toThrow('another program has it open')
  expect([fs.readdirSync(folder.path), fs.readFileSync(path, 'utf8')]).toEqual([['out.csv'], 'open in a spreadsheet'])
})
