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

/** Equal for names that differ only in case, spacing, the shape of a mark or the encoding of their accents. */
export function matchKey(text: string): string {
  if (/^\w+( \w+)*$/.test(text)) return text.toLowerCase()
  // By way of capitals, so that "Weiß" meets "WEISS".
  return tidy(text.toUpperCase().toLowerCase())
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/ ?[-‐‑–] ?/g, '-')
}

export function namesakesOf<T extends Name>(name: Name, group: readonly T[]): T[] {
  const key = matchKey(fullName(name))
  return group.filter((other) => matchKey(fullName(other)) === key)
}

/** Slow to make, and of no use to the first screen. */
let collator: Intl.Collator | undefined

export function compareNames(one: string, other: string): number {
  collator ??= new Intl.Collator(undefined, { sensitivity: 'base', numeric: true })
  return collator.compare(one, other)
}

export function byFullName(one: Name, other: Name): number {
  return compareNames(fullName(one), fullName(other))
}

/** How the teacher's lists are sorted. A child with one name stands under that name. */
export const LIST_ORDERS = {
  given: byFullName,
  family: (one: Name, other: Name) =>
    compareNames(one.family || one.given, other.family || other.given) || byFullName(one, other),
}
export type ListOrder = keyof typeof LIST_ORDERS

const ACCENTED_SHOWN = 6

/** The first few that would look different in another encoding. */
export function accentedAmong(names: readonly string[]): string[] {
  const accented = names.filter((name) => /\P{ASCII}/u.test(name) && name.length <= MAX_NAME_LENGTH)
  return [...new Set(accented.map(tidy))].slice(0, ACCENTED_SHOWN)
}

export const NAME_ORDERS = ['given-first', 'family-first'] as const
export type NameOrder = (typeof NAME_ORDERS)[number]

export function withoutNumbering(text: string): string {
  return text.replace(/^(?:#?\d{1,4} ?(?:[.):°º]-?|[-–] )\s*|\(\d{1,4}\)\s*|#?\d+\s+|[-–*]\s+|[•·▪◦●☐]\s*)(?=\D)/, '')
}

const SUFFIX = /, ?((?:jr|sr|jnr|snr|ii|iii|iv)\.?)(?=,|$)/i

/** The two sides of "Smith, Mary Jane", or null. The comma of "John Smith, Jr." does not count. */
export function aroundComma(text: string): [string, string] | null {
  const [first, ...rest] = text
    .replace(SUFFIX, ' $1')
    .split(/[,،，]/)
    .map(tidy)
    .filter(Boolean)
  return first && rest.length > 0 ? [first, rest.join(' ')] : null
}

/** Before a comma stands the family name. Without one, the given name is a single word. */
export function splitName(text: string, order: NameOrder = 'given-first'): Name {
  const sides = aroundComma(text)
  if (sides) return { given: sides[1], family: sides[0] }
  const words = tidy(text.replace(SUFFIX, ' $1').replaceAll(',', ' ')).split(' ')
  const given = order === 'given-first' ? words.shift() : words.pop()
  return { given: given ?? '', family: words.join(' ') }
}

/** Reads text that is known to hold one name a line, and nothing else. */
export function readNameList(text: string): { names: Name[] } {
  const names = text.split(/[\r\n]/).map((line) => splitName(withoutNumbering(tidy(line))))
  return { names: names.filter(({ given }) => given) }
}

/** "Year 3 Otters" becomes "Year 4 Otters". A calendar year goes up too, and the number of a room does not. */
export function nextYearsName(className: string): string {
  const goUp = (years: string) => years.replace(/\d+/g, (year) => String(Number(year) + 1))
  return className
    .replace(/\b20\d\d(?:[-/–](?:20)?\d\d)?\b/g, goUp)
    .replace(/(?<![\d/–-]|room |CE|CM)\d\d?(?:\/\d\d?)?(?!\d|st|nd|rd|th)/i, goUp)
}
