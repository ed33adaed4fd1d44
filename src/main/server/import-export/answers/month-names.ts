import { range } from '../../../../core/lists'
import { fold } from '../../../../core/roster/list/words'

const LANGUAGES = ['en', 'fr', 'de', 'es']

/** Windows and plain keyboards write "März" in ways that `Intl` does not. */
const OTHER_SPELLINGS = [
  { month: 3, name: 'mrz' },
  { month: 3, name: 'maerz' },
]

/** A name is known by its first three letters. These months need fewer, so "Fbruary" and "Desember" are read too. */
const FEWER_LETTERS: Partial<Record<number, number>> = { 2: 1, 8: 2, 12: 2 }

function startsOfMonths(): { month: number; start: string }[] {
  const names = LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' })
    return range(1, 12).map((month) => ({ month, name: fold(format.format(Date.UTC(2000, month - 1))) }))
  })
  return [...names, ...OTHER_SPELLINGS].map(({ month, name }) => {
    const start = name.slice(0, FEWER_LETTERS[month] ?? 3)
    // "Juin" and "juillet" part only at the fourth letter.
    const isShared = names.some((other) => other.month !== month && other.name.startsWith(start))
    return { month, start: isShared ? name.slice(0, start.length + 1) : start }
  })
}

let starts: ReturnType<typeof startsOfMonths> | undefined

/** From 1 to 12, for a folded word that names a month, whole or shortened. */
export function monthNamed(word: string): number | undefined {
  starts ??= startsOfMonths()
  return starts.find(({ start }) => word.startsWith(start))?.month
}
