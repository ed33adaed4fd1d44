import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

export function scratchFolder() {
  // On macOS the temporary folder is behind a link, and a command prints the real path.
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'tablebrook-test-')))
  return {
    path,
    file: (name) => join(path, name),
    write(name, content) {
      writeFileSync(join(path, name), content)
      return join(path, name)
    },
    remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 10 }),
  }
}

/** A file of public sample data from the folder `shared` beside the checkout, or null if it is not there. */
export function sharedFile(name) {
  const path = join(root, '..', 'shared', name)
  if (existsSync(path)) return path
  console.warn(`Skipping the tests that read ../shared/${name}, which is not there.`)
  return null
}

/** Empty files, which Windows lets nobody else open. */
const CHROMIUM_LOCKS = ['lockfile', 'LOCK']

/** The files under a folder whose bytes hold the text. */
export function filesHolding(folder, text) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(({ name }) => !CHROMIUM_LOCKS.includes(name))
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text))
    .map(({ name }) => name)
}

export const ANSWERS_HEADER = 'class,given,family,time,activity,kind,fact,shown,answer,correct,first_key_ms,total_ms'

export const answersFile = (...rows) => `${[ANSWERS_HEADER, ...rows].join('\n')}\n`
