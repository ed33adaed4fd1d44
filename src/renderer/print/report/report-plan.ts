import type { Paper } from '../../../api/settings'
import type { FactSummary } from '../../../core/learning/fact-summary'
import { summariesFor, troubleOf, type Progress } from '../../../core/learning/progress'
import { sumOf } from '../../../core/lists'
import { t } from '../../locales'
import { scoreText } from '../../locales/format'
import { accuracyLine, timeOutLine } from '../../ui/progress/fact-wording'
import { mistakesText, otherSlipsLine } from '../../ui/progress/wording'
import { fitted, linesOf, type Column } from '../text-fit'

/** In millimetres: what is left of the page after the heading, the trend and the gaps. */
const ROOM: Record<Paper, number> = { a4: 190, letter: 172 }
const LIST_HEAD = 9.5
const SMALL_PRINT_LINE = 4
const COMMENT_FRAME = 12

const GRID = { least: 74, most: 116 }
const KEY_MM_A_POINT = 9.6
const KEY_LINE_MM_A_POINT = 1.1
const FACTS_A_ROW = 3
const MOST_MISTAKES = 2
const WORK_COLUMN = { widthMm: 49, points: 9.5 }
const SLIP_COLUMN = { widthMm: 56, points: 9 }

/** Rows of facts to work on, and of other slips. The first pair that leaves the grid its room is used. */
const LIST_ROWS = [
  [3, 2],
  [3, 1],
  [2, 1],
  [1, 1],
] as const

interface Words {
  sentence: string
  comment: string
  smallPrint: string
}

/** Shares one page out. The lists stop early, and then the grid shrinks, before anything runs over. */
export function planReport(progress: Progress, words: Words, paper: Paper) {
  const sentence = fitted(words.sentence, { widthMm: 166, heightMm: 14.5, mostPoints: 12.5 })
  const comment = fitted(words.comment, { widthMm: 168, heightMm: 23, mostPoints: 10.5 })
  const smallPrint = fitted(words.smallPrint, { widthMm: 178, heightMm: SMALL_PRINT_LINE * 4, mostPoints: 8.5 })
  const taken =
    sentence.heightMm +
    (words.comment ? COMMENT_FRAME + comment.heightMm : 0) +
    (words.smallPrint ? SMALL_PRINT_LINE + smallPrint.heightMm : 0)

  const plans = LIST_ROWS.map(([workRows, slipRows]) => {
    const toWorkOn = summariesFor(progress, progress.toWorkOn.slice(0, workRows * FACTS_A_ROW)).map((summary) => ({
      summary,
      ...wordsFor(summary, progress),
    }))
    const otherSlips = summariesFor(progress, progress.otherSlips.slice(0, slipRows * FACTS_A_ROW)).map((summary) => ({
      summary,
      line: otherSlipsLine(summary),
      mistakes: mistakesText(summary, false, MOST_MISTAKES),
    }))
    const lists =
      heightOf(toWorkOn, WORK_COLUMN) + (otherSlips.length && SMALL_PRINT_LINE + heightOf(otherSlips, SLIP_COLUMN))
    return { toWorkOn, otherSlips, gridMm: Math.min(GRID.most, ROOM[paper] - taken - lists) }
  })
  const lists = plans.reduce((chosen, next) => (chosen.gridMm >= GRID.least ? chosen : next))
  const extraKeyLines = Math.sign(progress.uncounted.helped) + Math.sign(progress.uncounted.unanswered)
  const key = { fontSize: `${Math.min(9, lists.gridMm / (KEY_MM_A_POINT + extraKeyLines * KEY_LINE_MM_A_POINT))}pt` }
  return { ...lists, styles: { key, sentence: sentence.style, comment: comment.style, smallPrint: smallPrint.style } }
}

export type ReportPlan = ReturnType<typeof planReport>

function wordsFor(summary: FactSummary, progress: Progress): { line: string; mistakes: string } {
  const trouble = troubleOf(progress, summary.fact)
  if (trouble === 'missed') return { line: accuracyLine(summary), mistakes: mistakesText(summary, true, MOST_MISTAKES) }
  if (trouble === 'slow') return { line: accuracyLine(summary), mistakes: t('report.slowFact') }
  const { accuracy } = summary
  return {
    line: timeOutLine(summary),
    mistakes: accuracy.outOf > 0 ? t('report.whenAnswered', { score: scoreText(accuracy) }) : '',
  }
}

/** A row is as high as its wordiest fact, and an empty list has a sentence in its place. */
function heightOf(facts: readonly { line: string; mistakes: string }[], column: Column): number {
  const heights = facts.map(
    ({ line, mistakes }) =>
      1.2 +
      3.8 * linesOf(line, { ...column, weight: 'bold' }) +
      3.3 * Math.min(2, linesOf(mistakes, { ...column, points: 8 })),
  )
  const rows = [...Map.groupBy(heights, (_, index) => Math.floor(index / FACTS_A_ROW)).values()]
  return LIST_HEAD + (sumOf(rows, (row) => Math.max(...row)) || SMALL_PRINT_LINE)
}
