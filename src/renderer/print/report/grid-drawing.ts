import { keyFor, keyOf, type Operation } from '../../../core/facts/fact'
import type { Progress } from '../../../core/learning/progress'
import { t } from '../../locales'
import { squareText } from '../../ui/progress/fact-wording'
import { isSpeed, MARK_SIZE } from '../../ui/progress/marks'
import { squareOf } from '../../ui/progress/square'
import { gridFactorsOf } from '../../ui/grid-factors'
import { FAMILY_MARKS, type FamilyMark } from './family-marks'

// All squares that look alike are one path. With an element for each, a class's reports take several times as long.

export const GRID_WIDTH_MM = 124
const HEAD_MM = 5
const GAP_MM = 0.6
/** Of a state's mark. */
const SPEED_MARK_SHARE = 0.65

export interface Label {
  x: number
  y: number
  text: string | number
  size: number
}

/** A child's grid in millimetres. */
export function drawGrid(progress: Progress, heightMm: number, operation: Operation = 'multiply') {
  const isDivision = operation === 'divide'
  const factors = gridFactorsOf(progress.facts)
  const across = (GRID_WIDTH_MM - HEAD_MM) / factors.length
  const down = (heightMm - HEAD_MM) / factors.length
  const [width, height] = [across - GAP_MM, down - GAP_MM]
  const typeSize = Math.min(3, height * 0.41)
  const markMm = Math.min(3.6, height * 0.42)
  const scaleOf = (name: FamilyMark) => (markMm / MARK_SIZE) * (isSpeed(name) ? SPEED_MARK_SHARE : 1)

  const squares: Record<string, string> = {}
  const markPaths = new Map<FamilyMark, string>()
  const counts: Label[] = []
  const dividends: Label[] = []
  function addMark(name: FamilyMark, ...middle: [x: number, y: number]) {
    const start = middle.map((mm) => (mm / scaleOf(name)).toFixed(1)).join(' ')
    markPaths.set(name, `${markPaths.get(name) ?? ''}M${start}${FAMILY_MARKS[name].d}`)
  }

  for (const [row, a] of factors.entries()) {
    for (const [column, b] of factors.entries()) {
      const [left, top] = [HEAD_MM + column * across, HEAD_MM + row * down]
      const [x, y] = [left + width / 2, top + height / 2]
      const key = keyFor(operation, keyOf({ a, b }))
      const square = isDivision && a === 0 ? null : squareOf(progress, key)
      const look = square?.band ?? 'outside'
      squares[look] = (squares[look] ?? '') + roundedBox(left, top, width, height)
      if (!square) continue

      if (isDivision) dividends.push({ x: left + 0.6, y: top + typeSize * 0.95, text: a * b, size: typeSize * 0.85 })
      const text = squareText(progress.summaries[key])
      addMark(square.band, isDivision ? x + width * 0.08 : x, text ? y - typeSize * 0.58 : y)
      if (square.speed === 'slow') addMark(square.speed, left + width - markMm * 0.44, top + markMm * 0.5)
      if (text) counts.push({ x, y: y + typeSize * 0.86, text, size: Math.min(typeSize, (width * 1.85) / text.length) })
    }
  }

  const size = Math.min(3.7, height * 0.7)
  const heads = factors.flatMap((text, index): Label[] => [
    { x: HEAD_MM + index * across + width / 2, y: HEAD_MM - 1.3, text, size },
    { x: HEAD_MM / 2 - 0.4, y: HEAD_MM + index * down + height / 2 + size * 0.35, text, size },
  ])
  heads.push({ x: HEAD_MM / 2 - 0.4, y: HEAD_MM - 1.3, text: t(isDivision ? 'division.sign' : 'common.times'), size })
  const marks = [...markPaths].map(([name, d]) => ({
    name,
    path: { ...FAMILY_MARKS[name], d, transform: `scale(${scaleOf(name)})` },
  }))
  return { squares, marks, counts, heads, dividends }
}

function roundedBox(left: number, top: number, width: number, height: number): string {
  const [across, down] = [(width - 2).toFixed(2), (height - 2).toFixed(2)]
  return `M${(left + 1).toFixed(2)} ${top.toFixed(2)}h${across}q1 0 1 1v${down}q0 1-1 1h-${across}q-1 0-1-1v-${down}q0-1 1-1z`
}
