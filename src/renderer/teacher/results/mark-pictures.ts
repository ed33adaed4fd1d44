import { BANDS, type Band } from '../../../core/learning/fact-state'
import { MARK_SIZE, MARKS } from '../../ui/progress/marks'

const INKS: Record<Band, string> = {
  secure: '--secure-ink',
  'getting-there': '--ink',
  'needs-work': '--needs-work-ink',
  'not-asked': '--ink-soft',
}

function pictureOf(band: Band, ink: string): string {
  const viewBox = [-MARK_SIZE / 2, -MARK_SIZE / 2, MARK_SIZE, MARK_SIZE].join(' ')
  const path = Object.entries(MARKS[band]).map(([name, value]) => `${name}="${value}"`)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" color="${ink}">
    <path ${path.join(' ')} stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"/></svg>`
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`
}

/**
 * Each band's mark as a CSS picture, such as `--secure-mark`. An SVG element in each of the matrix's 1,500 squares
 * takes several times as long to draw as all the rest of the page.
 */
export function markPictures(): Record<string, string> {
  const tokens = getComputedStyle(document.documentElement)
  return Object.fromEntries(
    BANDS.map((band) => [`--${band}-mark`, pictureOf(band, tokens.getPropertyValue(INKS[band]))]),
  )
}
