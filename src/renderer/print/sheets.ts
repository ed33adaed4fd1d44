import { loaded, type PlannedPage } from './printout'

/** Pages for one reader, which a two-sided job may print back to back. Any other page has a sheet to itself. */
export function together(pages: readonly PlannedPage[]): PlannedPage[] {
  return pages.map((page, index) => ({ load: () => loaded(page), follows: index > 0 }))
}

/** The sheets of a two-sided job. */
export function sheetsOf(pages: readonly PlannedPage[]): { front: PlannedPage; back: PlannedPage | null }[] {
  const sheets: ReturnType<typeof sheetsOf> = []
  for (const page of pages) {
    const last = sheets.at(-1)
    if (last?.back === null && 'follows' in page && page.follows) last.back = page
    else sheets.push({ front: page, back: null })
  }
  return sheets
}
