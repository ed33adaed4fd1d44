import { phrase, Problem, type ProblemData } from '../../../../api/problem'
import {
  divisionOf,
  isInTables,
  LARGEST_TABLE,
  parseFact,
  productOf,
  spell,
  type Fact,
} from '../../../../core/facts/fact'
import {
  ANSWER_KINDS,
  isMarkedFalsely,
  OUTCOMES,
  type AnswerKind,
  type Outcome,
  type Response,
} from '../../../../core/learning/answer'
import { STUDENT_AVATARS, type Avatar } from '../../../../core/roster/avatars'
import { fullName, matchKey, MAX_NAME_LENGTH, tidy, type Name } from '../../../../core/roster/names'
import type { LoggedAnswer } from '../../log/answers'
import { mendAccents } from '../spreadsheets/encoding'
import { unguardText } from '../spreadsheets/spreadsheet'
import { DONT_KNOW, type Column } from './columns'
import { parseDay, parseTime, type Time } from './parse-time'
import type { FileRow } from './read-rows'

/** A checked row. Its ids are as the file gave them, and empty where it gave none. */
export interface ParsedRow {
  line: number
  className: string
  name: Name
  /** Equal for rows that name the same class and child, however they spell them. */
  childKey: string
  avatar: Avatar | undefined
  ids: { answer: string; student: string; game: string; sitting: string; pc: string }
  sequence: number | null
  timeSpan: Time['span']
  answer: Omit<LoggedAnswer, 'id' | 'studentId' | 'gameId' | 'sittingId' | 'pcId' | 'sequence'>
}

const AVATARS = new Map<string, Avatar>(STUDENT_AVATARS.map((avatar) => [avatar, avatar]))
const YES = ['1', 'true', 'yes', 'wahr', 'vrai', 'verdadero', 'vero', 'verdadeiro', 'waar']
const NO = ['0', 'false', 'no', 'falsch', 'faux', 'falso', 'onwaar']

const TIME_IN_ORDER = { 'day-first': 'wantsDayFirst', 'month-first': 'wantsMonthFirst' } as const

/** Most cells are like these, and need no mending. */
const PLAIN_TEXT = /^(?:[\w-]+(?: [\w-]+)*)?$/
const PLAIN_NUMBER = /^\d{1,12}$/

/** 42, however it was formatted: as 42.0, 42,00, 4.2E+01 or in full-width digits. Other text stays as it is. */
function plainNumber(cell: string): string {
  if (PLAIN_NUMBER.test(cell)) return cell
  const text = cell.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
  if (/^\d(?:[.,]\d+)?e\+\d\d?$/i.test(text)) return String(Number(text.replace(',', '.')))
  return text.replace(/^(\d[\d., '’]*)[.,]00?$/, '$1')
}

/** Reads the cells of one row, and refuses it with the line, the column and the value. */
class Cells {
  private readonly row: FileRow

  constructor(row: FileRow) {
    this.row = row
  }

  refuse(detail: ProblemData): never {
    throw new Problem('badAnswersLine', { line: this.row.line, detail })
  }

  expected(column: Column, wanted: ProblemData): never {
    const raw = this.raw(column)
    const value = tidy(raw).slice(0, 40)
    return this.refuse(raw ? phrase('cellWrong', { column, value, wanted }) : phrase('cellEmpty', { column, wanted }))
  }

  raw(column: Column): string {
    return this.row.cells[column] ?? ''
  }

  text(column: Column): string {
    const raw = this.raw(column)
    const text = PLAIN_TEXT.test(raw) ? raw : tidy(unguardText(mendAccents(raw)))
    return text.length > MAX_NAME_LENGTH ? this.refuse(phrase('cellTooLong', { column, most: MAX_NAME_LENGTH })) : text
  }

  /** A spreadsheet may write 1400 as 1,400 or 1.400. Only 900.000 could be read either way. */
  number(column: Column): number | null {
    const raw = this.raw(column)
    if (raw === '') return null
    if (PLAIN_NUMBER.test(raw)) return Number(raw)
    const text = plainNumber(raw.replace(/(?<=\d) ?ms$/, ''))
    const isGrouped = column.endsWith('_ms') || column === 'sequence'
    const plain =
      isGrouped && !/^\d{3}[.,]000$/.test(text)
        ? text.replace(/^[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*/, (all) => all.replace(/\D/g, ''))
        : text
    return PLAIN_NUMBER.test(plain) ? Number(plain) : this.expected(column, phrase('wantsNumber'))
  }

  flag(column: Column): boolean | null {
    if (this.raw(column) === '') return null
    const text = plainNumber(this.raw(column)).toLowerCase()
    if (YES.includes(text) || NO.includes(text)) return YES.includes(text)
    return this.expected(column, phrase('wantsFlag'))
  }

  choice<Choice extends string>(column: Column, choices: readonly Choice[]): Choice {
    const text = this.raw(column).toLowerCase()
    return (
      choices.find((choice) => choice === text) ??
      this.expected(column, phrase('wantsChoice', { choices: choices.join(', ') }))
    )
  }
}

export function parseRow(row: FileRow): ParsedRow {
  const cells = new Cells(row)
  const className = cells.text('class') || cells.expected('class', phrase('wantsClass'))
  const name = {
    given: cells.text('given') || cells.expected('given', phrase('wantsName')),
    family: cells.text('family'),
  }
  const time =
    parseTime(cells.raw('time'), row.dateOrder) ??
    cells.expected('time', phrase(row.dateOrder ? TIME_IN_ORDER[row.dateOrder] : 'wantsTime'))
  const day = cells.raw('day')
    ? (parseDay(cells.raw('day'), time) ?? cells.expected('day', phrase('wantsDay', { day: time.day })))
    : time.day

  return {
    line: row.line,
    className,
    name,
    childKey: JSON.stringify([matchKey(className), matchKey(fullName(name))]),
    avatar: AVATARS.get(cells.raw('avatar')),
    ids: {
      answer: cells.text('id'),
      student: cells.text('student_id'),
      game: cells.text('game_id'),
      sitting: cells.text('sitting_id'),
      pc: cells.text('pc'),
    },
    sequence: cells.number('sequence'),
    timeSpan: time.span,
    answer: {
      ...parseResponse(cells),
      timeMs: time.timeMs,
      day,
      activity: cells.text('activity'),
      assisted: cells.flag('assisted') ?? false,
      inSet: cells.flag('in_set') ?? true,
      firstKeyMs: cells.number('first_key_ms'),
      totalMs: cells.number('total_ms'),
    },
  }
}

function parseResponse(cells: Cells): Response {
  const kind = cells.choice('kind', ANSWER_KINDS)
  const fact = kind === 'divide' ? parseDivision(cells) : parseMultiplication(cells)
  // Only where the child names the factors can they lie beyond the tables.
  if (kind !== 'reverse' && !isInTables(fact))
    cells.expected('fact', phrase('wantsTableFact', { largest: LARGEST_TABLE }))

  const answer = cells.text('answer')
  const given = answer === '' || answer === DONT_KNOW ? null : canonicalAnswer(answer, kind)
  const shown = fact.isDivision ? productOf(fact) : cells.number('shown')
  const response = { kind, fact, shown, given, outcome: parseOutcome(cells, answer) }
  if (isMarkedFalsely(response)) {
    const truth = fact.isDivision
      ? { fact: `${shown} ÷ ${fact.a}`, result: fact.b }
      : { fact: spell(fact), result: productOf(fact) }
    const values = { ...truth, correct: Number(response.outcome === 'right'), given: String(given) }
    cells.refuse(
      shown === null || fact.isDivision
        ? phrase('markedFalsely', values)
        : phrase('markedFalselyOnShow', { ...values, shown }),
    )
  }
  return response
}

function parseMultiplication(cells: Cells, what = phrase('wantsFact')): Fact {
  return looseFact(cells.text('fact')) ?? cells.expected('fact', what)
}

/** The first factor is the divisor. `shown` can only be the product, and so may be left empty. */
function parseDivision(cells: Cells): Fact {
  const fact = parseMultiplication(cells, phrase('wantsDivision'))
  if (fact.a === 0) cells.expected('fact', phrase('wantsDivisor'))
  const product = productOf(fact)
  if ((cells.number('shown') ?? product) !== product)
    cells.expected('shown', phrase('wantsProduct', { product, fact: spell(fact), divisor: fact.a }))
  return divisionOf(fact)
}

function parseOutcome(cells: Cells, answer: string): Outcome {
  const isCorrect = cells.flag('correct') ?? cells.expected('correct', phrase('wantsFlag'))
  if (isCorrect && answer === DONT_KNOW) cells.refuse(phrase('rightWithoutAnswer', { sign: DONT_KNOW }))
  if (cells.raw('outcome') !== '') {
    const outcome = cells.choice('outcome', OUTCOMES)
    return isCorrect === (outcome === 'right') ? outcome : cells.refuse(phrase('outcomeDisagrees'))
  }
  if (isCorrect) return 'right'
  if (answer === '') return 'blank'
  return answer === DONT_KNOW ? 'dont-know' : 'wrong'
}

function looseFact(text: string): Fact | null {
  return parseFact(text.replace(/\s*[xX×*·]\s*/, 'x'))
}

/** One spelling for each answer, however a spreadsheet wrote it. */
function canonicalAnswer(answer: string, kind: AnswerKind): string {
  const lower = plainNumber(answer).toLowerCase()
  if (kind === 'judge' && (YES.includes(lower) || NO.includes(lower))) return String(YES.includes(lower))
  const fact = looseFact(answer)
  return fact ? spell(fact) : plainNumber(answer).replace(/^0+(?=\d+$)/, '')
}
