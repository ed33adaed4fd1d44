import { Problem, type ProblemCode } from '../api/problem'

const SQLITE_CAUSES: [RegExp, ProblemCode][] = [
  [/^SQLITE_FULL/, 'diskFull'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, 'readOnly'],
  [/^SQLITE_(BUSY|LOCKED)/, 'busy'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damagedData'],
  [/^SQLITE_IOERR/, 'diskFailed'],
]

const FILE_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'its drive is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Any failure, as something that a user can be told. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error
  const code = SQLITE_CAUSES.find(([pattern]) => pattern.test(codeOf(error)))?.[1]
  return new Problem(code ?? 'unexpected', { detail: messageOf(error) }, { cause: error })
}

export function fileProblem(
  code: 'cannotRead' | 'cannotWrite' | 'noDataFolder',
  path: string,
  error: unknown,
): Problem {
  return new Problem(code, { path, detail: FILE_CAUSES[codeOf(error)] ?? messageOf(error) }, { cause: error })
}
