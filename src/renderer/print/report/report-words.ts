import { evaluate } from '../../../core/games/dice/evaluate'
import { factsUsed } from '../../../core/games/dice/evidence'
import type { NumberSense } from '../../../core/games/dice/number-sense'
import { parseSum } from '../../../core/games/dice/sum'
import { keyOf, type FactKey } from '../../../core/facts/fact'
import { isKnown, withinSet, type Progress, type StudentProgress } from '../../../core/learning/progress'
import { t } from '../../locales'
import { factText, isolated, listText, scoreText } from '../../locales/format'
import { numberSenseLines } from '../../ui/progress/wording'

const FACTS_IN_SENTENCE = 3

const sentences = (parts: readonly unknown[]) => parts.filter(Boolean).join(' ')

/** The report's opening, for a parent. It speaks of the child's present set. */
export function parentSentence(row: StudentProgress): string {
  const own = withinSet(row)
  const leftOut = row.progress.answerCount - own.answerCount
  const blanks = own.notAnswered - own.timeOuts
  return sentences([
    verdictOn(isolated(row.student.given), own, leftOut),
    own.timeOuts > 0 && t('report.timeOuts', own.timeOuts),
    blanks > 0 && t('report.notAnswered', blanks),
  ])
}

function verdictOn(name: string, own: Progress, leftOut: number): string {
  const { set, accuracy, toWorkOn } = own
  const facts = listText(toWorkOn.slice(0, FACTS_IN_SENTENCE).map(factText))
  if (accuracy.outOf === 0)
    return sentences([withoutScore(name, own, leftOut), facts && t('report.sentence.wouldHelp', { facts })])
  const values = { name, facts, ...accuracy, all: set.length, left: whatIsLeft(own) }
  const withNone = set.every((fact) => isKnown(own, fact)) ? 'nothingToPractise' : 'someLeft'
  return t(`report.sentence.${facts ? 'practise' : withNone}`, values, accuracy.outOf)
}

function withoutScore(name: string, own: Progress, leftOut: number): string {
  const { answerCount, recognition, notAnswered, numberSense } = own
  if (answerCount === 0 && leftOut > 0) return t('report.sentence.newSet', { name })
  if (answerCount === 0 && !numberSense) return t('report.sentence.noAnswers', { name })
  if (recognition.outOf > 0 && recognition.outOf + notAnswered === answerCount)
    return t('report.sentence.onlyRecognised', { name, ...recognition })
  if (leftOut > 0) return t('report.sentence.noneCountedInSet', { name })
  return t(answerCount === notAnswered ? 'report.sentence.noneAnswered' : 'report.sentence.noneCounted', { name })
}

/** For a child with no fact to work on, so that every secure fact is known. */
function whatIsLeft({ bands, uncounted }: Progress): string {
  const { helped, unanswered, notAsked } = uncounted
  const counts = { known: bands.secure, anotherDay: bands['getting-there'], helped, unanswered, notAsked }
  return listText(Object.entries(counts).flatMap(([part, n]) => (n > 0 ? t(`report.left.${part}`, n) : [])))
}

/** What the score and the grid leave out. */
export function smallPrintOf(own: Progress, all: Progress): string {
  const { set, numberSense, afterHelp, recognition } = own
  const leftOut = all.answerCount - own.answerCount
  const diceLines = numberSense && numberSenseLines(namingOnly(set, numberSense)).join(' ')
  return sentences([
    leftOut > 0 && t('report.leftOut', leftOut),
    all.accuracy.outOf > own.accuracy.outOf && t('report.withLeftOut', { ...all.accuracy }, all.accuracy.outOf),
    afterHelp.outOf > 0 && t('report.afterHelpTotal', { score: scoreText(afterHelp) }),
    recognition.outOf > 0 && t('report.recognitionTotal', { score: scoreText(recognition) }),
    diceLines && t('report.numberSense', { title: t('numberSense.title'), lines: diceLines }),
  ])
}

function namingOnly(set: readonly FactKey[], numberSense: NumberSense): NumberSense {
  const sum = numberSense.bestSum && parseSum(numberSense.bestSum.sum)
  const worked = sum === null ? null : evaluate(sum)
  const isOwn = factsUsed(worked?.snag === null ? worked.steps : []).every(({ fact }) => set.includes(keyOf(fact)))
  return isOwn ? numberSense : { ...numberSense, bestSum: null }
}
