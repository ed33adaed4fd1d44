import { keyOf, type FactKey } from '../../../core/facts/fact'
import type { FactSet } from '../../../core/facts/fact-set'
import { evaluate } from '../../../core/games/dice/evaluate'
import { factsUsed } from '../../../core/games/dice/evidence'
import type { NumberSense } from '../../../core/games/dice/number-sense'
import { parseSum } from '../../../core/games/dice/sum'
import { missesIn, type FactSummary } from '../../../core/learning/fact-summary'
import { troubleOf, type Progress, type StudentProgress } from '../../../core/learning/progress'
import { reportOf, type NextStep, type Report, type ReportNews } from '../../../core/learning/report'
import { t } from '../../locales'
import { factText, isolated, listText, percentText, scoreText } from '../../locales/format'
import { numberSenseLines } from '../../ui/progress/wording'

const MOST_NEWS = 3
/** With fewer tables than this, a list reads better than "from 2 to 10". */
const LEAST_RUN = 4

const OWN_NEWS = { multiply: ['knowsAll'], divide: ['tables', 'knowsAll', 'known', 'none'] }

const sentences = (parts: readonly unknown[]) => parts.filter(Boolean).join(' ')

/** The report's opening: the best news with the child's name, and a line or two more. */
export function openingOf(row: StudentProgress, report: Report) {
  const { student, progress } = row
  const { news, own, operation } = report
  const name = isolated(student.given)
  const [best, ...more] = news.slice(0, MOST_NEWS)
  const isDividing = operation === 'divide' || row.lastOtherDay !== undefined
  const lines = more.map((one) => newsText('more', one, report))
  return {
    headline: best ? newsText('headline', best, report, name) : t(keyOfNews('headline', 'none', report), { name }),
    lines,
    caveat:
      own.accuracy.outOf > 0
        ? ''
        : isDividing
          ? t(`division.report.noScore.${operation}`, { name })
          : whyNoScore(name, own, progress),
  }
}

/** Where a child has two pages, a sentence that could be taken for both says which it is about. */
function keyOfNews(form: 'headline' | 'more', kind: ReportNews['kind'] | 'none', { operation, isOneOfTwo }: Report) {
  const isOwn = isOneOfTwo && OWN_NEWS[operation].includes(kind)
  return isOwn ? `division.report.${operation}.${form}.${kind}` : `report.${form}.${kind}`
}

function newsText(form: 'headline' | 'more', news: ReportNews, report: Report, name = ''): string {
  const key = keyOfNews(form, news.kind, report)
  if (news.kind === 'rise') return t(key, { name, from: percentText(news.from), to: percentText(news.to) })
  if (news.kind !== 'tables') return t(key, { name, n: news.count, all: report.own.set.length })
  const { tables } = news
  const [first, last] = [Math.min(...tables), Math.max(...tables)]
  const isRun = tables.length >= LEAST_RUN && last - first + 1 === tables.length
  return isRun
    ? t(`${key}Run`, { name, first, last })
    : t(key, { name, tables: listText(tables.map(String)) }, tables.length)
}

function whyNoScore(name: string, own: Progress, all: Progress): string {
  const { answerCount, recognition, notAnswered, numberSense } = own
  const leftOut = all.answerCount - answerCount
  if (answerCount === 0 && leftOut > 0) return t('report.sentence.newSet', { name })
  if (answerCount === 0 && !numberSense) return t('report.sentence.noAnswers', { name })
  if (recognition.right > missesIn(recognition) && recognition.outOf + notAnswered === answerCount)
    return t('report.sentence.onlyRecognised', { name, ...recognition }, recognition.outOf)
  if (leftOut > 0) return t('report.sentence.noneCountedInSet', { name })
  return t(own.afterHelp.outOf > 0 ? 'report.sentence.noneCounted' : 'report.sentence.noneAnswered', { name })
}

export function nextStepOf(step: NextStep): { step: string; how: string } {
  const facts = listText(step.facts.map(factText))
  const how = step.kind === 'moveOn' && facts ? 'moveOnAndPractise' : step.kind
  return { step: t(`report.next.${step.kind}`, { ...step, facts }), how: t(`report.how.${how}`, { facts }) }
}

/** How a child is doing, for the teacher to write a comment from. */
export function reminderOf(row: StudentProgress, deck: FactSet): string {
  const report = reportOf(row, deck, { secureBefore: 0, points: [] })
  const { headline, caveat } = openingOf(row, report)
  return sentences([headline, caveat, nextStepOf(report.nextStep).step])
}

/** The counts behind a fact to work on. */
export function troubleText(own: Progress, { fact, accuracy, timeOuts }: FactSummary): string {
  const trouble = troubleOf(own, fact)
  if (trouble === 'timed-out') return t('progress.timeOuts', timeOuts)
  const score = scoreText(accuracy)
  if (trouble === 'slow') return t('report.trouble.slow', { score })
  return missesIn(accuracy) > 0 ? t('report.trouble.missed', { score }) : t('report.trouble.afterHelp')
}

/** What the counts in the grid leave out. */
export function smallPrintOf(own: Progress, all: Progress): string {
  const leftOut = all.answerCount - own.answerCount
  const blanks = own.notAnswered - own.timeOuts
  return sentences([
    own.timeOuts > 0 && t('report.timeOuts', own.timeOuts),
    blanks > 0 && t('report.notAnswered', blanks),
    leftOut > 0 && t('report.leftOut', leftOut),
  ])
}

/** What the card and dice games show, and the front page leaves out. */
export function gameLinesOf({ set, recognition, numberSense }: Progress): string[] {
  const dice = numberSense && numberSenseLines(namingOnly(set, numberSense)).join(' ')
  return [
    recognition.outOf > 0 && t('report.games.cards', { score: scoreText(recognition) }),
    dice && t('report.games.dice', { lines: dice }),
  ].filter((line): line is string => Boolean(line))
}

function namingOnly(set: readonly FactKey[], numberSense: NumberSense): NumberSense {
  const sum = numberSense.bestSum && parseSum(numberSense.bestSum.sum)
  const worked = sum === null ? null : evaluate(sum)
  const isOwn = factsUsed(worked?.snag === null ? worked.steps : []).every(({ fact }) => set.includes(keyOf(fact)))
  return isOwn ? numberSense : { ...numberSense, bestSum: null }
}
