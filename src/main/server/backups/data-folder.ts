import { existsSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { DATABASE_FILE, renamePatiently } from '../database/disk'

/** The name of a data folder that Tablebrook makes, whether beside the program or wherever it is moved to. */
export const DATA_FOLDER = 'Tablebrook data'

const MOST_MOVES = 10

/** Where a package manager or an installer puts a program, outside Windows. */
const INSTALLED = /^\/(opt|usr|Applications)\//

export interface Launch {
  /** From `--data-dir`. */
  chosen: string | undefined
  /** The system's folder for this user's Tablebrook. */
  usual: string
  env: NodeJS.ProcessEnv
  /** Null when it runs from source. */
  programPath: string | null
  platform: NodeJS.Platform
  pcName: string
}

export interface DataFolder {
  /** Where a launch looks first. It holds the log, Chromium's files, the spare PIN and, after a move, the signpost. */
  home: string
  dataDir: string
  /** Where the data could sit beside the program. Null for an installed program, whose folder is not the teacher's. */
  beside: string | null
  /** Where this PC keeps a copy of its own, if it comes to need one because another PC has the data open. */
  ownCopy: string
}

export const signpostOf = (folder: string) => join(folder, 'moved-to.txt')
const oldSignpostOf = (folder: string) => join(folder, 'was-moved-to.txt')

const hasData = (folder: string) => existsSync(join(folder, DATABASE_FILE))
const pointedAt = (signpost: string) => resolve(dirname(signpost), readFileSync(signpost, 'utf8').trim())

export function findDataFolder({ chosen, usual, env, programPath, platform, pcName }: Launch): DataFolder {
  // The portable build and an AppImage run from a temporary folder, and say where their own file is.
  const program = env.APPIMAGE ?? programPath?.replace(/(\.app)\/Contents\/MacOS\/[^/]+$/, '$1')
  const programFolder = programPath && (env.PORTABLE_EXECUTABLE_DIR ?? (program && dirname(program)))
  const beside = programFolder ? join(programFolder, DATA_FOLDER) : null
  const isPortableExe = env.PORTABLE_EXECUTABLE_DIR !== undefined
  const isInstalled = !isPortableExe && (platform === 'win32' || INSTALLED.test(program ?? ''))
  const shared = resolve(chosen ?? (beside !== null && (isPortableExe || existsSync(beside)) ? beside : usual))

  const ownCopy = join(shared, 'PCs', pcName)
  const home = hasData(ownCopy) || existsSync(signpostOf(ownCopy)) ? ownCopy : shared
  let dataDir = home
  for (let moves = 0; moves < MOST_MOVES && existsSync(signpostOf(dataDir)); moves += 1) {
    dataDir = pointedAt(signpostOf(dataDir))
  }
  return { home, dataDir, beside: isInstalled ? null : beside, ownCopy }
}

/** Stops following the signpost, but keeps where it pointed. */
export function leaveBehind(home: string): void {
  if (existsSync(signpostOf(home))) renamePatiently(signpostOf(home), oldSignpostOf(home))
}

/** The folder whose drive was missing when somebody started afresh. */
export function leftBehindBy(home: string): string | null {
  return existsSync(oldSignpostOf(home)) ? pointedAt(oldSignpostOf(home)) : null
}

export function forgetLeftBehind(home: string): void {
  rmSync(oldSignpostOf(home), { force: true })
}

/** The folder that was left behind, once its drive is back while other data is in use. It is given only once. */
export function takeReturnedData(home: string, dataDir: string): string | null {
  const folder = leftBehindBy(home)
  if (folder === null || folder === dataDir || !hasData(folder)) return null
  forgetLeftBehind(home)
  return folder
}
