import { Problem } from '../../../../api/problem'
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

  refuse(detail: string): never {
    throw new Problem('badAnswersLine', { line: this.row.line, detail })
  }

  expected(column: Column, what: string): never {
    const value = this.raw(column)
    return this.refuse(`"${column}" is ${value ? `"${tidy(value).slice(0, 40)}"` : 'empty'}, but should be ${what}`)
  }

  raw(column: Column): string {
    return this.row.cells[column] ?? ''
  }

  text(column: Column): string {
    const raw = this.raw(column)
    const text = PLAIN_TEXT.test(raw) ? raw : tidy(unguardText(mendAccents(raw)))
    return text.length > MAX_NAME_LENGTH
      ? this.refuse(`"${column}" is longer than ${MAX_NAME_LENGTH} characters`)
      : text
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
    return PLAIN_NUMBER.test(plain) ? Number(plain) : this.expected(column, 'a whole number with no separators')
  }

  flag(column: Column): boolean | null {
    if (this.raw(column) === '') return null
    const text = plainNumber(this.raw(column)).toLowerCase()
    if (YES.includes(text) || NO.includes(text)) return YES.includes(text)
    return this.expected(column, '1 or 0')
  }

  choice<Choice extends string>(column: Column, choices: readonly Choice[]): Choice {
    const text = this.raw(column).toLowerCase()
    return choices.find((choice) => choice === text) ?? this.expected(column, `one of ${choices.join(', ')}`)
  }
}

export function parseRow(row: FileRow): ParsedRow {
  const cells = new Cells(row)
  const className = cells.text('class') || cells.expected('class', 'the name of a class')
  const name = { given: cells.text('given') || cells.expected('given', 'a name'), family: cells.text('family') }
  const inOrder = row.dateOrder ? `, or a ${row.dateOrder} date like the others` : ''
  const time =
    parseTime(cells.raw('time'), row.dateOrder) ??
    cells.expected('time', `an ISO 8601 time such as 2026-03-31T09:30:00Z${inOrder}`)
  const day = cells.raw('day')
    ? (parseDay(cells.raw('day'), time) ?? cells.expected('day', `the date of "time", ${time.day}, or empty`))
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
  if (kind !== 'reverse' && !isInTables(fact)) cells.expected('fact', `in the tables up to ${LARGEST_TABLE}`)

  const answer = cells.text('answer')
  const given = answer === '' || answer === DONT_KNOW ? null : canonicalAnswer(answer, kind)
  const shown = fact.isDivision ? productOf(fact) : cells.number('shown')
  const response = { kind, fact, shown, given, outcome: parseOutcome(cells, answer) }
  if (isMarkedFalsely(response)) {
    const onShow = shown === null || fact.isDivision ? '' : ` with ${shown} on show`
    const truth = fact.isDivision ? `${shown} ÷ ${fact.a} is ${fact.b}` : `${spell(fact)} is ${productOf(fact)}`
    cells.refuse(
      `"correct" is ${Number(response.outcome === 'right')}, but the answer was "${given}"${onShow}, and ${truth}`,
    )
  }
  return response
}

function parseMultiplication(cells: Cells, what = 'a multiplication such as 7x6'): Fact {
  return looseFact(cells.text('fact')) ?? cells.expected('fact', what)
}

/** The first factor is the divisor. `shown` can only be the product, and so may be left empty. */
function parseDivision(cells: Cells): Fact {
  const fact = parseMultiplication(cells, 'the divisor times the result, such as 7x8 for 56 ÷ 7')
  if (fact.a === 0) cells.expected('fact', 'one with its divisor first, and nothing is divided by 0')
  const product = productOf(fact)
  if ((cells.number('shown') ?? product) !== product)
    cells.expected('shown', `${product}, since ${spell(fact)} stands for ${product} ÷ ${fact.a}`)
  return divisionOf(fact)
}

function parseOutcome(cells: Cells, answer: string): Outcome {
  const isCorrect = cells.flag('correct') ?? cells.expected('correct', '1 or 0')
  if (isCorrect && answer === DONT_KNOW) cells.refuse(`"correct" is 1, but "${DONT_KNOW}" stands for "I don't know"`)
  if (cells.raw('outcome') !== '') {
    const outcome = cells.choice('outcome', OUTCOMES)
    return isCorrect === (outcome === 'right') ? outcome : cells.refuse('"correct" and "outcome" disagree')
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
