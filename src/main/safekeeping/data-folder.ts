import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

/** The name of a data folder that Tablebrook makes, whether beside the program or wherever it is moved to. */
export const DATA_FOLDER = 'Tablebrook data'

const SIGNPOST = 'moved-to.txt'
const MOST_MOVES = 10

export interface Launch {
  /** From `--data-dir`. */
  chosen: string | undefined
  /** The system's folder for this user's Tablebrook. */
  usual: string
  env: NodeJS.ProcessEnv
  /** Null when it runs from source. */
  programPath: string | null
}

export interface DataFolder {
  /** Where a launch looks first. It holds the log, Chromium's files and, after a move, the signpost. */
  home: string
  dataDir: string
  /** Where the data would sit beside the program. */
  beside: string | null
}

export const signpostOf = (folder: string) => join(folder, SIGNPOST)

export function findDataFolder({ chosen, usual, env, programPath }: Launch): DataFolder {
  // The portable build and an AppImage run from a temporary folder, and say where their own file is.
  const program = env.APPIMAGE ?? programPath?.replace(/(\.app)\/Contents\/MacOS\/[^/]+$/, '$1')
  const programFolder = programPath && (env.PORTABLE_EXECUTABLE_DIR ?? (program && dirname(program)))
  const beside = programFolder ? join(programFolder, DATA_FOLDER) : null
  const isPortable = beside !== null && (env.PORTABLE_EXECUTABLE_DIR !== undefined || existsSync(beside))
  const home = resolve(chosen ?? (isPortable ? beside : usual))

  let dataDir = home
  for (let moves = 0; moves < MOST_MOVES && existsSync(signpostOf(dataDir)); moves += 1) {
    dataDir = resolve(dataDir, readFileSync(signpostOf(dataDir), 'utf8').trim())
  }
  return { home, dataDir, beside }
}
