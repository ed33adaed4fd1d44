import { statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { phrase, Problem, type ProblemCode } from '../../api/problem'
import { codeOf, fileProblem } from './problems'
import { writeInPlace } from './database/checked-copy'
import { bearsOurMark } from './database/header'

function requireReplaceable(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file) return
  const refusal = (cause: ProblemCode) => new Problem('cannotWrite', { path, detail: phrase(cause) })
  if (!file.isFile()) throw refusal(file.isDirectory() ? 'isFolder' : 'isDevice')
  if (bearsOurMark(path)) throw refusal('holdsData')
}

/** A failure leaves whatever was at the path as it was. */
export async function writeWhole(path: string, data: Uint8Array | Iterable<string>): Promise<void> {
  try {
    requireReplaceable(path)
    await writeInPlace(path, (partPath) => writeFile(partPath, data))
  } catch (error) {
    // Rows are read while the file is written, so the fault may be the data's.
    throw error instanceof Problem || codeOf(error).startsWith('SQLITE_')
      ? error
      : fileProblem('cannotWrite', path, error)
  }
}

/** Any text as a file name that Windows, macOS and Linux all accept. */
export function safeFileName(text: string): string {
  const cleaned = text.replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ').replace(/\s+/g, ' ')
  return [...cleaned.replace(/^[. ]+/, '')].slice(0, 60).join('').trim()
}
