import type { StudentProgress } from '../../../../api/records'
import { compareFacts, factOf, productOf, type FactKey } from '../../../../core/facts/fact'
import { bandOf, BANDS, type Band } from '../../../../core/learning/fact-state'
import type { AnswerFilter } from '../../../../core/learning/filter'
import { uncountedOf, type Uncounted } from '../../../../core/learning/uncounted'
import type { Name } from '../../../../core/roster/names'
import { getClass } from '../../school/classes'
import { classProgress } from '../../figures/progress'
import { atOnce } from '../../database/steps'
import type { Store } from '../../database/store'
import { studentsOf } from '../../school/students'
import { guardText, type Cell } from '../spreadsheets/spreadsheet'

export const NAME_HEADERS = ['Given name', 'Family name', 'Class']

const BAND_NAMES: Record<Band, string> = {
  secure: 'Secure',
  'getting-there': 'Getting there',
  'needs-work': 'Needs work',
  'not-asked': 'Not asked yet',
}

const UNCOUNTED_NAMES: Partial<Record<Uncounted, string>> = {
  helped: 'Only with help so far',
  'timed-out': 'Not answered',
  blank: 'Not answered',
}

export function nameCells({ given, family }: Name, className: string): string[] {
  return [given, family, className].map(guardText)
}

export function classListTable(store: Store, classId: string): Cell[][] {
  const { name } = getClass(store, classId)
  return [NAME_HEADERS, ...studentsOf(store, classId).map((student) => nameCells(student, name))]
}

function factHeader(key: FactKey): string {
  const fact = factOf(key)
  return fact.isDivision ? `${productOf(fact)}÷${fact.a}` : key
}

/** In words, since a spreadsheet would take "3/4" for a date. A fact outside the child's set is empty. */
function factCell({ progress }: StudentProgress, fact: FactKey): string {
  if (!progress.facts.includes(fact)) return ''
  const summary = progress.summaries[fact]
  const uncounted = uncountedOf(summary)
  const state = (uncounted && UNCOUNTED_NAMES[uncounted]) ?? BAND_NAMES[bandOf(summary?.state ?? 'not-asked')]
  const counts = [
    summary?.accuracy.outOf && `${summary.accuracy.right} of ${summary.accuracy.outOf}`,
    summary?.afterHelp.outOf && `after help ${summary.afterHelp.right} of ${summary.afterHelp.outOf}`,
    progress.timedOut.includes(fact) && 'ran out of time',
  ].filter(Boolean)
  return counts.length > 0 ? `${state} (${counts.join('; ')})` : state
}

/** Students by facts, with the figures that the screen shows under the same filter. */
export function matrixTable(store: Store, classId: string, filter?: AnswerFilter): Cell[][] {
  const { name } = getClass(store, classId)
  const entries = atOnce(classProgress(store, classId, null, filter))
  const facts = [...new Set(entries.flatMap(({ progress }) => progress.facts))].sort(compareFacts)
  return [
    [...NAME_HEADERS, ...BANDS.map((band) => BAND_NAMES[band]), 'Right', 'Out of', ...facts.map(factHeader)],
    ...entries.map((entry) => [
      ...nameCells(entry.student, name),
      ...BANDS.map((band) => entry.progress.bands[band]),
      entry.progress.accuracy.right,
      entry.progress.accuracy.outOf,
      ...facts.map((fact) => factCell(entry, fact)),
    ]),
  ]
}
