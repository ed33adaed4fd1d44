import type { EncodingGuess } from '../../api/lists'
import { Problem } from '../../api/problem'
import { printNotice } from './output'

export function printEncodingNotice({ encoding, names }: EncodingGuess): Promise<void> {
  const shown = names.length > 0 ? `, which gives "${names.join('", "')}"` : ''
  return printNotice(
    `The file is neither UTF-8 nor UTF-16, so it was read as ${encoding}${shown}. If that is wrong, pass another --encoding, such as ${encoding === 'windows-1250' ? 'windows-1252' : 'windows-1250'}.`,
  )
}

/** Where the window has a menu, a command names its option. */
export function namingTheOption(error: unknown): never {
  throw error instanceof Problem && error.data.code === 'unknownAlphabet' ? new Problem('listNeedsEncoding') : error
}
