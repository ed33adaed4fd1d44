import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../problems'

export const DATABASE_FILE = 'tablebrook.db'

/** A virus scanner, or Windows' search, holds a new file for a moment. These add up to about five seconds. */
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280, 2560]
const HELD = ['EPERM', 'EACCES', 'EBUSY']

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true

/**
 * Makes a folder, and any that are missing above it. Node's own `recursive` fails on the root of a Windows drive, and
 * says of a read-only drive that there is no such file.
 */
export function makeFolder(path: string): void {
  if (isFolder(path)) return
  if (dirname(path) !== path) makeFolder(dirname(path))
  try {
    mkdirSync(path)
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!isFolder(path)) throw error
  }
}

export function renamePatiently(from: string, to: string): void {
  for (const pauseMs of RENAME_PAUSES_MS) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!HELD.includes(codeOf(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs)
    }
  }
  renameSync(from, to)
}

export function isReadOnly(path: string): boolean {
  try {
    closeSync(openSync(path, 'r+'))
    return false
  } catch (error) {
    return ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error))
  }
}

export function flush(path: string, mode: 'r' | 'r+'): void {
  const file = openSync(path, mode)
  try {
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}
