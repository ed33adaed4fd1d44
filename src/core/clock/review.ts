import { daysBetween } from '../learning/days'
import { earlierThan, isPlainlyLater, linksOf, type Link, type Spell } from './spells'

/** Longer than any school holiday. */
export const LONGEST_BREAK_DAYS = 120
/** For how long after such a break the teacher is asked about it. */
const ASKING_DAYS = 30

/** The end of the last spell before this one whose date can be trusted. */
export interface Anchor {
  endMs: number
  day: string
  vouchedMs: number
}

/** A spell that is out of line. One that `overlaps` its anchor does so by too little to have the wrong date. */
export interface Doubt {
  link: Link
  kind: 'ahead' | 'behind' | 'overlaps'
  anchor: Anchor | null
}

/** Today, by this PC's clock, is `earlier` than a day that was worked on, or `later` by more than any holiday. */
export interface ClockQuestion {
  kind: 'earlier' | 'later'
  lastDay: string
  /** The spell that began so. */
  link: Link
}

export interface Review {
  /** Each comes after the one before it. */
  links: Link[]
  doubts: Map<string, Doubt>
  question: ClockQuestion | null
}

/** `now` is this moment, as a spell that follows this PC's latest. */
export function reviewSpells(spells: readonly Spell[], now: Spell): Review {
  const links = linksOf([...spells, now])
  withdrawOverruled(links)
  let doubts = doubtsOf(links, aheadAmong(links, []))
  // With this PC's clock behind, all that is rightly dated would seem to be in the future.
  if (doubts.get(now.id)?.kind !== 'behind') {
    const future = links.filter((link) => isPlainlyLater(link, now))
    doubts = doubtsOf(links, aheadAmong(links, future))
  }
  const present = links.find(({ id }) => id === now.id)
  return { links, doubts, question: present ? questionAbout(present, doubts) : null }
}

/**
 * She may say that a wrong date is right. If the clock later leaps forward to about where it had left off, and she says
 * that this is right, then her word on the spells between no longer counts.
 */
function withdrawOverruled(links: readonly Link[]): void {
  const wordsSince = new Map<Link | undefined, number>()
  for (const link of links.toReversed()) {
    const wordMs = Math.max(link.vouchedMs, wordsSince.get(link) ?? 0)
    wordsSince.set(link.before, Math.max(wordMs, wordsSince.get(link.before) ?? 0))
    if (wordMs === 0 || !link.before || daysBetween(link.before.day, link.day) <= LONGEST_BREAK_DAYS) continue
    const earlier = [...earlierThan(link)]
    const leftOff = earlier.findIndex(({ day }) => daysBetween(day, link.day) <= LONGEST_BREAK_DAYS)
    for (const one of earlier.slice(0, Math.max(0, leftOff))) if (one.vouchedMs < wordMs) one.vouchedMs = 0
  }
}

/** Where the clock went back, either the spells before were ahead, or those after are behind. These are the first. */
function aheadAmong(links: readonly Link[], known: readonly Link[]): Set<Link> {
  const ahead = new Set(known)
  const latest = new Map<Link | undefined, Link>()
  const later = (one: Link | undefined, other: Link) => (one && one.startMs > other.startMs ? one : other)
  for (const link of links) {
    let last = latest.get(link.before)
    if (last && !ahead.has(link) && isPlainlyLater(last, link)) {
      const trusted = [...earlierThan(link)].filter((one) => !ahead.has(one))
      if (wasAhead(link, trusted)) for (const one of trusted) if (isPlainlyLater(one, link)) ahead.add(one)
      last = trusted.filter((one) => !ahead.has(one)).reduce<Link | undefined>(later, undefined)
    }
    const through = ahead.has(link) ? last : later(last, link)
    if (through) latest.set(link, through)
  }
  return ahead
}

/** The teacher's later word decides. Without one, the clock had leapt ahead if its spells fit into the gap it left. */
function wasAhead(link: Link, trusted: readonly Link[]): boolean {
  const overtaken = trusted.filter((one) => isPlainlyLater(one, link))
  const vouchedMs = Math.max(0, ...overtaken.map((one) => one.vouchedMs))
  if (vouchedMs + link.vouchedMs > 0) return link.vouchedMs > vouchedMs
  const [last, first, anchor] = [overtaken[0], overtaken.at(-1), trusted[overtaken.length]]
  if (!last || !first || !anchor || last !== trusted[0] || first !== trusted[overtaken.length - 1]) return false
  return daysBetween(first.day, last.day) <= daysBetween(anchor.day, link.day)
}

function doubtsOf(links: readonly Link[], ahead: Set<Link>): Map<string, Doubt> {
  const doubts = new Map<string, Doubt>()
  const anchors = new Map<Link, Anchor | null>()
  for (const link of links) {
    const { before, previous } = link
    let anchor = (before && anchors.get(before)) ?? null
    if (before && previous && !ahead.has(before) && previous.endMs >= (anchor?.endMs ?? -Infinity)) {
      anchor = { endMs: previous.endMs, day: before.day, vouchedMs: before.vouchedMs }
    }
    anchors.set(link, anchor)
    if (ahead.has(link)) doubts.set(link.id, { link, anchor, kind: 'ahead' })
    else if (anchor && link.startMs < anchor.endMs) {
      const isBehind =
        isPlainlyLater({ startMs: anchor.endMs, day: anchor.day }, link) && link.vouchedMs <= anchor.vouchedMs
      doubts.set(link.id, { link, anchor, kind: isBehind ? 'behind' : 'overlaps' })
    }
  }
  return doubts
}

function questionAbout(now: Link, doubts: Map<string, Doubt>): ClockQuestion | null {
  const doubt = doubts.get(now.id)
  if (doubt?.kind === 'behind' && doubt.anchor) return { kind: 'earlier', lastDay: doubt.anchor.day, link: now }
  for (let link = now; link.before && link.vouchedMs === 0; link = link.before) {
    if (doubts.get(link.id)?.kind === 'ahead' || daysBetween(link.day, now.day) > ASKING_DAYS) break
    const lastDay = doubts.get(link.before.id)?.anchor?.day ?? link.before.day
    if (daysBetween(lastDay, link.day) > LONGEST_BREAK_DAYS) return { kind: 'later', lastDay, link }
  }
  return null
}

/**
 * Where the figures read a doubted spell's rows: straight after its anchor, so that they keep the order in which they
 * were given, and no date in the future holds a fact's state. With no anchor, they come first.
 */
export function placeOf({ kind, anchor }: Doubt): { earliestMs: number; latestMs: number | null } {
  const earliestMs = anchor?.endMs ?? 0
  return { earliestMs, latestMs: kind === 'ahead' ? earliestMs : null }
}
