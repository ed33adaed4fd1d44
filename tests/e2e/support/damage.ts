import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { zeroed } from '../../support/damage'
import { root } from '../../support/files'
import { electronProgram } from './app'

const FIRST_PAGE = `require('better-sqlite3')(process.argv[1])
  .prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(process.argv[2])`

/** Zeroes the first rows of a small table or index. SQLite is asked on Electron's Node, where it can run. */
export function zeroSectorOf(path, name) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: '0' }
  const page = Number(execFileSync(electronProgram, ['-p', FIRST_PAGE, path, name], { cwd: root, env }))
  writeFileSync(path, zeroed(readFileSync(path), page * 8 - 1))
}
