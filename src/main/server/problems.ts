import { phrase, Problem, type ProblemCode, type ProblemData } from '../../api/problem'

/** A failure that names no file of its own happened in the data folder. */
const DATA_CAUSES: [RegExp, ProblemCode][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'diskFull'],
  [/^SQLITE_READONLY_DBMOVED/, 'diskFailed'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS)/, 'readOnly'],
  [/^SQLITE_(BUSY|LOCKED)/, 'busy'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damagedData'],
  [/^SQLITE_IOERR/, 'diskFailed'],
]

const FILE_CAUSES: Record<string, ProblemCode> = {
  ENOENT: 'noSuchFile',
  EISDIR: 'isFolder',
  ENOTDIR: 'pathHasFile',
  EEXIST: 'fileInPlace',
  EACCES: 'denied',
  EPERM: 'deniedOrOpen',
  EBUSY: 'openElsewhere',
  EROFS: 'driveReadOnly',
  ENOSPC: 'noSpace',
  EDQUOT: 'noSpace',
  EFBIG: 'tooLargeForDrive',
  EIO: 'driveSilent',
  ENAMETOOLONG: 'nameTooLong',
  SQLITE_FULL: 'noSpace',
  SQLITE_IOERR: 'driveFullOrSilent',
  SQLITE_CANTOPEN: 'folderMissing',
  SQLITE_READONLY: 'fileReadOnly',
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
  const code = DATA_CAUSES.find(([pattern]) => pattern.test(codeOf(error)))?.[1]
  return new Problem(code ?? 'unexpected', { detail: messageOf(error) }, { cause: error })
}

export const isDamage = (error: unknown) => asProblem(error).data.code === 'damagedData'

export function fileProblem(
  code: 'cannotRead' | 'cannotWrite' | 'noDataFolder',
  path: string,
  error: unknown,
): Problem {
  return new Problem(code, { path, detail: causeOf(error) }, { cause: error })
}

/** Why a file could not be used, as the end of a sentence. */
export function causeOf(error: unknown): ProblemData | string {
  if (error instanceof Problem) return error.data
  const cause = FILE_CAUSES[codeOf(error).split('_', 2).join('_')]
  return cause ? phrase(cause) : messageOf(error)
}

/** What failed and where in the code. A message may hold a child's name, or a file's, so none is ever given. */
export function describeForLog(error: unknown): string {
  if (!(error instanceof Error)) return ''
  const kind = error instanceof Problem ? error.data.code : `${error.name} ${codeOf(error)}`.trim()
  const frames = (error.stack ?? '').replace(error.message, '').match(/[\w.-]+\.[cm]?[jt]s:\d+(?=:\d+\)?$)/gm) ?? []
  return [kind, ...frames.slice(0, 6), describeForLog(error.cause)].join(' ').trim()
}
