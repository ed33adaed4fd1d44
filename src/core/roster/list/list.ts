import type { Name, NameOrder } from '../names'

export const MOST_ROWS = 10_000
export const MOST_MEGABYTES = 10
export const MOST_MEGABYTES_UNPACKED = 100

/** A row that is not blank. Its cells are tidy, and `row` is its number in a spreadsheet, from 1. */
export interface Line {
  row: number
  cells: string[]
  /** By a filter, or by hand. */
  isHidden?: boolean
  /** The columns whose text is that of a merged cell which starts higher up. */
  carried?: number[]
}

/** A text file is one sheet with no name. */
export interface Sheet {
  name: string
  lines: Line[]
  /** Of a text file that does not say which it is in. */
  guessedEncoding?: string
}

/** Positions from 0. With no `family`, the `given` column holds whole names. */
export interface ChosenColumns {
  given: number
  family: number | null
  class: number | null
  /** The second half of a class that is written in two columns, as "3" and "A". */
  section?: number | null
}

export type ClassColumns = Pick<ChosenColumns, 'class' | 'section'>

/** Whether an empty class cell stands for the class above it. */
export const BLANK_CLASSES = ['above', 'none'] as const
export type BlankClass = (typeof BLANK_CLASSES)[number]

/** What the teacher has settled. The reader finds the rest. */
export interface ListChoices {
  sheet?: string
  /** Those of the names, those of the class, or both. */
  columns?: Partial<ChosenColumns>
  nameOrder?: NameOrder
  blankClass?: BlankClass
  /** Where she has said that the reading is right as it is. */
  accepted?: Question[]
  /** Rows to take although they would be skipped, or to skip although they would be taken. */
  overruled?: Place[]
}

export interface Place {
  sheet: string
  row: number
  /** Which of the lists that stand side by side, from 0. */
  panel: number
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.row === other.row && one.panel === other.panel && one.sheet === other.sheet
}

export interface ListedStudent extends Name {
  classes: string[]
}

export type SkipReason =
  | 'title'
  | 'heading'
  | 'note'
  | 'total'
  | 'staff'
  | 'parent'
  | 'notStudent'
  | 'left'
  | 'noName'
  | 'noGivenName'
  | 'repeat'
  | 'hidden'
  | 'tooLong'
  | 'unticked'

export interface SkippedRow extends Place {
  reason: SkipReason
  /** The start of the row, to know it by. */
  text: string
  /** Whether it has a name that could be added all the same. */
  canBeTaken: boolean
}

export type NameQuestion = 'columns' | 'nameOrder' | 'familyOnly' | 'oddNames'
export type ClassQuestion = 'classRoles' | 'classDates' | 'classGaps' | 'unusedGroups' | 'splitClasses'
export type Question = NameQuestion | ClassQuestion

export interface ClassDoubt {
  question: ClassQuestion
  /** The column that raised it, and the first few things in it. */
  column: number
  examples: string[]
  /** Ways to read the class that she may want, the likeliest first, each with the first classes that it gives. */
  offers: { columns: ClassColumns; classes: string[] }[]
}

/** What the list itself does not settle. The reading is then only the likeliest one. */
export type Doubt = { question: NameQuestion } | ClassDoubt

/** How the first list on the first sheet was read. */
export interface Shape {
  columns: ChosenColumns
  nameOrder: NameOrder
  hasHeader: boolean
  /** For each column, its header, or else its first value. */
  labels: string[]
}

export interface Reading {
  students: (ListedStudent & Place)[]
  skipped: SkippedRow[]
  /** One of each kind at most. */
  doubts: Doubt[]
  shape: Shape | null
  sheetsRead: string[]
  /** A class named in the title. It is only a suggestion for a new class's name. */
  titleClass: string | null
}

export function firstOfEachKind(doubts: readonly Doubt[]): Doubt[] {
  return doubts.filter((doubt) => doubts.find(({ question }) => question === doubt.question) === doubt)
}

export function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}
