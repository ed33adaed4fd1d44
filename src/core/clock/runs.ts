import { addDays, daysBetween } from '../learning/days'
import { itemAt } from '../lists'
import { LONGEST_BREAK_DAYS, type Doubt, type Review } from './review'
import { earlierThan, type Link } from './spells'

/** Spells in a row whose clock was wrong by the same number of days, as far as can be told. */
export interface Run {
  kind: 'ahead' | 'behind'
  /** Oldest first. */
  spellIds: string[]
  firstDay: string
  lastDay: string
  /** What `lastDay` most likely was. */
  likelyDay: string
}

const DAY_MS = 86_400_000
const MEAN_YEAR_DAYS = 365.2425

export function runsOf({ links, doubts }: Review, today: string): Run[] {
  const runs = new Map<string | undefined, Doubt[]>()
  for (const doubt of doubts.values()) {
    if (doubt.kind === 'overlaps') continue
    const { id, before } = doubt.link
    const run = runs.get(before?.id)
    const goesOn = run && itemAt(run, 0).kind === doubt.kind && followsOn(doubt.link)
    if (goesOn) runs.delete(before?.id)
    runs.set(id, goesOn ? [...run, doubt] : [doubt])
  }
  return [...runs.values()].map((run) => {
    const [first, { link: last }] = [itemAt(run, 0), itemAt(run, run.length - 1)]
    const next = links.find(({ id, before }) => before === last && (doubts.get(id)?.kind ?? 'overlaps') === 'overlaps')
    return {
      kind: first.kind === 'ahead' ? 'ahead' : 'behind',
      spellIds: run.map(({ link }) => link.id),
      firstDay: first.link.day,
      lastDay: last.day,
      likelyDay: likelyDayOf(first, last, next, today),
    }
  })
}

/** The unbroken run of work before a long break, taken as dated by a clock that was behind. */
export function runBefore(after: Link, today: string): Run[] {
  const links: Link[] = []
  for (const link of earlierThan(after)) {
    links.unshift(link)
    if (!followsOn(link)) break
  }
  const [first, last] = [links[0], links.at(-1)]
  if (!first || !last) return []
  const likelyDay = likelyDayOf({ link: first, anchor: null }, last, after, today)
  return [{ kind: 'behind', spellIds: links.map(({ id }) => id), firstDay: first.day, lastDay: last.day, likelyDay }]
}

function followsOn({ before, previous, startMs, day }: Link): boolean {
  return !!before && !!previous && startMs >= previous.endMs && daysBetween(before.day, day) <= LONGEST_BREAK_DAYS
}

/** A wrong year if that fits between the trusted spells on either side. Otherwise the clock was soon put right. */
function likelyDayOf(
  { link: first, anchor }: Omit<Doubt, 'kind'>,
  last: Link,
  next: Link | undefined,
  today: string,
): string {
  const latest = next && next.day < today ? next.day : today
  const earliest = anchor ? addDays(anchor.day, daysBetween(first.day, last.day)) : addDays(latest, -LONGEST_BREAK_DAYS)
  const years = Math.round(daysBetween(last.day, latest) / MEAN_YEAR_DAYS)
  const sameDate = `${Number(last.day.slice(0, 4)) + years}${last.day.slice(4).replace('-02-29', '-02-28')}`
  if (years !== 0 && sameDate >= earliest && sameDate <= latest) return sameDate
  // Work that ended later in the day than the next began was done the day before.
  const byTime = next?.previous && addDays(last.day, Math.floor((next.startMs - next.previous.endMs) / DAY_MS))
  return byTime && byTime >= earliest && byTime <= latest ? byTime : latest
}
