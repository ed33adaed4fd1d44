import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { Problem } from '../../../api/problem'
import { fileProblem } from '../problems'
import { MIGRATIONS } from './migrations'
import { APPLICATION_ID } from './checked-copy'

const MAGIC = 'SQLite format 3\0'
const HEADER_BYTES = 100

/** Whether the file is meant to be ours, whole or not. */
export function bearsOurMark(path: string): boolean {
  const header = headerOf(path)
  return header.toString('latin1').startsWith(MAGIC) && header.readUInt32BE(68) === APPLICATION_ID
}

function headerOf(path: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  try {
    const file = openSync(path, 'r')
    try {
      readSync(file, header)
    } finally {
      closeSync(file)
    }
  } catch (error) {
    throw fileProblem('cannotRead', path, error)
  }
  return header
}

/** Says what is wrong with a file before SQLite is let near it. */
export function requireUsable(path: string, hasJournal: boolean): void {
  const header = headerOf(path)
  const { size } = statSync(path)
  if (size === 0) throw new Problem('emptyCopy', { path })
  if (size < HEADER_BYTES && MAGIC.startsWith(header.toString('latin1', 0, Math.min(size, MAGIC.length)))) {
    throw new Problem('truncatedCopy', { path })
  }
  if (!bearsOurMark(path)) throw new Problem('foreignData', { path })
  if (header.readUInt32BE(60) > MIGRATIONS.length) throw new Problem('newerData', { path })
  if (!hasJournal && size < header.readUInt16BE(16) * header.readUInt32BE(28))
    throw new Problem('truncatedCopy', { path })
}
