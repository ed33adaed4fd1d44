import { factOf, isInTables, keyOf } from '../../../core/facts/fact'
import { bandOf, type Band } from '../../../core/learning/fact-state'
import { restsOnFew } from '../../../core/learning/fact-summary'
import type { Progress } from '../../../core/learning/progress'
import type { Speed } from '../../../core/learning/speed'
import { range } from '../../../core/lists'
import { t } from '../../locales'
import { squareText } from '../../ui/progress/fact-wording'

// All squares that look alike are one path. With an element for each, a class's reports take several times as long.

export const GRID_WIDTH_MM = 124
const HEAD_MM = 5
const GAP_MM = 0.6

/** The marks of the desk's grid, drawn from their middle in a square 16 wide. */
const MARKS: Record<Band | Speed, { line?: string; solid?: string }> = {
  secure: { line: 'm-5 .5l3.5 3.5 6.5-7.5' },
  'getting-there': { line: 'm0-5.5a5.5 5.5 0 0 0 0 11a5.5 5.5 0 0 0 0-11', solid: 'm0-5.5a5.5 5.5 0 0 0 0 11z' },
  'needs-work': { solid: 'm0-6.2l6.7 11.8h-13.4z' },
  'not-asked': { solid: 'm-1.8 0a1.8 1.8 0 0 0 3.6 0a1.8 1.8 0 0 0-3.6 0' },
  quick: { solid: 'm1.4-5l-5.4 6h3.6l-1 4 5.4-6h-3.6z' },
  slow: { line: 'm-2.6-3.8h5.2l-5.2 7.6h5.2z' },
}

export interface Label {
  x: number
  y: number
  text: string | number
  size: number
}

/** A child's grid in millimetres. The marks are in their own units, and are to be scaled by `markScale`. */
export function drawGrid({ facts, summaries, speeds }: Progress, heightMm: number) {
  const used = facts
    .map(factOf)
    .filter(isInTables)
    .flatMap(({ a, b }) => [a, b])
  const factors = range(Math.min(2, ...used), Math.max(10, ...used))
  const across = (GRID_WIDTH_MM - HEAD_MM) / factors.length
  const down = (heightMm - HEAD_MM) / factors.length
  const [width, height] = [across - GAP_MM, down - GAP_MM]
  const typeSize = Math.min(3, height * 0.41)
  const markScale = Math.min(3.6, height * 0.42) / 16

  const squares: Record<string, string> = {}
  const marks = { line: '', solid: '' }
  const counts: Label[] = []
  function addMark(name: Band | Speed, x: number, y: number) {
    for (const look of ['line', 'solid'] as const)
      if (MARKS[name][look])
        marks[look] += `M${(x / markScale).toFixed(1)} ${(y / markScale).toFixed(1)}${MARKS[name][look]}`
  }

  for (const [row, a] of factors.entries()) {
    for (const [column, b] of factors.entries()) {
      const [left, top] = [HEAD_MM + column * across, HEAD_MM + row * down]
      const [x, y] = [left + width / 2, top + height / 2]
      const key = keyOf({ a, b })
      const [summary, speed] = [summaries[key], speeds[key]]
      const band = facts.includes(key) ? bandOf(summary?.state ?? 'not-asked') : null
      const look = band ? `${band}${restsOnFew(summary) ? ' few' : ''}` : 'outside'
      squares[look] = (squares[look] ?? '') + square(left, top, width, height)
      if (!band) continue

      const text = squareText(summary)
      addMark(band, x, text ? y - typeSize * 0.58 : y)
      if (speed) addMark(speed, left + width - markScale * 7, top + markScale * 8)
      if (text) counts.push({ x, y: y + typeSize * 0.86, text, size: Math.min(typeSize, (width * 1.85) / text.length) })
    }
  }

  const size = Math.min(3.7, height * 0.7)
  const heads = factors.flatMap((text, index): Label[] => [
    { x: HEAD_MM + index * across + width / 2, y: HEAD_MM - 1.3, text, size },
    { x: HEAD_MM / 2 - 0.4, y: HEAD_MM + index * down + height / 2 + size * 0.35, text, size },
  ])
  heads.push({ x: HEAD_MM / 2 - 0.4, y: HEAD_MM - 1.3, text: t('common.times'), size })
  return { squares, marks, markScale, counts, heads }
}

function square(left: number, top: number, width: number, height: number): string {
  const [across, down] = [(width - 2).toFixed(2), (height - 2).toFixed(2)]
  return `M${(left + 1).toFixed(2)} ${top.toFixed(2)}h${across}q1 0 1 1v${down}q0 1-1 1h-${across}q-1 0-1-1v-${down}q0-1 1-1z`
}
