/** A stretch of work within one day, in which one PC's clock never went back. Times and days are as put right. */
export interface Spell {
  id: string
  /** The spell that came before it in the same data, whatever the clocks said. */
  previous: { id: string; endMs: number } | null
  startMs: number
  day: string
  /** The order of the teacher's latest word that this date is right, or 0. */
  vouchedMs: number
}

/** A spell in the chain of those that came before it. */
export interface Link extends Spell {
  before: Link | undefined
}

/** Less than this is a clock that runs a little fast, or a change of time zone. */
const SLIGHT_MS = 6 * 3_600_000

type Dated = Pick<Spell, 'startMs' | 'day'>

export function isPlainlyLater(one: Dated, other: Dated): boolean {
  return one.day > other.day && one.startMs > other.startMs + SLIGHT_MS
}

/** Each comes after the one before it. */
export function linksOf(spells: readonly Spell[]): Link[] {
  const ids = new Set(spells.map(({ id }) => id))
  const followers = Map.groupBy(spells, ({ previous }) => (previous && ids.has(previous.id) ? previous.id : null))
  const after = (before?: Link): Link[] => (followers.get(before?.id ?? null) ?? []).map((one) => ({ ...one, before }))
  const links = after()
  for (const link of links) links.push(...after(link))
  return links
}

/** The latest first. */
export function* earlierThan({ before }: Link): Generator<Link> {
  for (let link = before; link; link = link.before) yield link
}
