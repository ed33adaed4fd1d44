import {
  marksIn,
  percentOnFullMarks,
  type Aside,
  type CheckFigures,
  type ListedCheck,
} from '../../../../core/check/class-checks'
import type { AnswerFilter } from '../../../../core/learning/filter'
import { atOnce } from '../../database/steps'
import type { Store } from '../../database/store'
import { classChecks } from '../../figures/checks'
import { getClass } from '../../school/classes'
import type { Cell, Delimiter } from '../spreadsheets/spreadsheet'
import { NAME_HEADERS, nameCells } from './class-tables'

const ASIDE_NAMES: Record<Aside, string> = {
  unfinished: 'unfinished',
  untimed: 'untimed',
  'own-set': 'own set',
  'other-length': 'not 25 questions',
  'sat-again': 'sat again that day',
}

const asideText = ({ day, right, asked, aside }: ListedCheck) =>
  aside ? [`${day}: ${right} of ${asked} (${ASIDE_NAMES[aside]})`] : []

/** Children by dates. Only checks that count stand in those columns, so a spreadsheet's own average is the mean. */
export function checkTable(
  store: Store,
  classId: string,
  period: Pick<AnswerFilter, 'from' | 'to'>,
  delimiter: Delimiter,
): Cell[][] {
  const { name } = getClass(store, classId)
  const { children, latest, days: allDays } = atOnce(classChecks(store, classId, period))
  const days = allDays.filter(({ satCount }) => satCount > 0)
  const decimalSign = delimiter === ';' ? ',' : '.'
  const footer = (label: string, cellOf: (figures: CheckFigures) => Cell) => [
    ...[label, '', ''],
    ...[latest, ...days].map(cellOf),
    '',
  ]
  const header = [...NAME_HEADERS, 'Latest', ...days.map(({ day }) => day), 'Not counted']
  return [
    header,
    ...children.map(({ student, checks, latest: own }) => [
      ...nameCells(student, name),
      own?.right ?? 'Not sat',
      ...days.map(({ day }) => checks.find((check) => check.day === day && !check.aside)?.right ?? ''),
      checks.flatMap(asideText).join('; '),
    ]),
    header.map(() => ''),
    footer('Sat it', ({ satCount }) => satCount),
    footer('Mean out of 25', ({ mean }) => mean?.toFixed(1).replace('.', decimalSign) ?? ''),
    footer('Full marks', ({ fullMarksCount }) => fullMarksCount),
    footer('Full marks (%)', (figures) => percentOnFullMarks(figures) ?? ''),
    ...latest.lostMarks.map(({ fact }) =>
      footer(
        `Marks lost on ${fact}`,
        ({ lostMarks }) => lostMarks.filter((one) => one.fact === fact).map(marksIn)[0] ?? 0,
      ),
    ),
  ]
}
