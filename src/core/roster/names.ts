export const MAX_NAME_LENGTH = 200
export const MOST_AT_ONCE = 300

export interface Name {
  given: string
  family: string
}

/** One spelling for each accent, single spaces, and no control or direction marks. Joiners stay: some scripts need them. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

export function fullName({ given, family }: Name): string {
  return family ? `${given} ${family}` : given
}

/** Equal for names that differ only in case, spacing or the encoding of their accents. */
export function matchKey(text: string): string {
  return tidy(text).toLowerCase()
}

export function namesakesOf<T extends Name>(name: Name, group: readonly T[]): T[] {
  const key = matchKey(fullName(name))
  return group.filter((other) => matchKey(fullName(other)) === key)
}

const collator = new Intl.Collator(undefined, { sensitivity: 'base', numeric: true })

export function compareNames(one: string, other: string): number {
  return collator.compare(one, other)
}

export interface NameList {
  names: Name[]
  /** The numbers, from 1, of lines that are too long to be a name. */
  tooLong: number[]
}

/** Reads names typed or pasted one a line. Blank lines, bullets and numbering are dropped. */
export function readNameList(text: string): NameList {
  const list: NameList = { names: [], tooLong: [] }
  text.split(/\r\n|[\r\n\u2028\u2029]/).forEach((line, index) => {
    const name = readName(line.replace(/^\s*(?:\d+[.):]\s*|\d+\s+|[-–•*·]\s+)/, ''))
    if (!name) return
    if (fullName(name).length > MAX_NAME_LENGTH) list.tooLong.push(index + 1)
    else list.names.push(name)
  })
  return list
}

export function isAcceptable({ names, tooLong }: NameList): boolean {
  return tooLong.length === 0 && names.length <= MOST_AT_ONCE
}

function readName(line: string): Name | null {
  const split = (separator: string) => line.split(separator).map(tidy).filter(Boolean)
  const [cells, aroundComma] = [split('\t'), split(',')]
  let parts = tidy(line.replace(/,\s*$/, '')).split(' ')
  if (cells.length > 1) parts = cells
  else if (aroundComma.length === 2) parts = aroundComma.reverse()

  const [given, ...rest] = parts
  return given ? { given, family: rest.join(' ') } : null
}
