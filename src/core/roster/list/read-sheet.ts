import { range } from '../../lists'
import { fullName, matchKey } from '../names'
import { panelsOf, type Block } from './blocks'
import { isTitle } from './headings'
import { filledIn, widthOf } from './infer-layout'
import { valuesIn, type Layout } from './layout'
import {
  firstOfEachKind,
  isSamePlace,
  type Line,
  type ListChoices,
  type Place,
  type Reading,
  type Shape,
  type Sheet,
  type SkipReason,
} from './list'
import { headingClass, type RowReader } from './rows'
import { orderOfColumns, settleBlock } from './settle-block'
import { groupIn, isNameLike, type Person } from './words'

const LONGEST_QUOTE = 80

function shapeOf({ header, layout, lines }: Block, rows: RowReader): Shape {
  const sample = lines.slice(0, 20)
  const labels = range(0, widthOf(header ? [header, ...sample] : sample) - 1).map((column) =>
    (header?.cells[column] || (valuesIn(sample, column)[0] ?? '')).slice(0, LONGEST_QUOTE),
  )
  const [first = null, section = null] = [layout.year, layout.class, layout.section].flatMap((column) => column ?? [])
  return {
    columns: { given: layout.given, family: layout.family, class: first, section },
    nameOrder: layout.isWhole ? rows.splitter.order : orderOfColumns(layout),
    hasHeader: header !== null,
    labels,
  }
}

/** Goes down a sheet, and remembers the heading that each row stands under. */
class SheetReader {
  readonly reading: Reading
  private readonly choices: ListChoices
  private readonly headings = new Map<Reading['students'][number], string | null>()
  private readonly byId = new Map<string, Reading['students'][number]>()
  private heading: string | null = null
  private group: Person = 'student'

  constructor(sheet: Sheet, choices: ListChoices) {
    this.choices = choices
    this.reading = { students: [], skipped: [], doubts: [], shape: null, sheetsRead: [sheet.name], titleClass: null }
    panelsOf(sheet.lines).forEach(({ title, blocks }, panel) => {
      const placeOf = ({ row }: Line) => ({ sheet: sheet.name, row, panel })
      this.heading = null
      this.group = 'student'
      for (const line of title) {
        this.skip(line, placeOf(line), 'title')
        this.heading = headingClass(line) ?? this.heading
      }
      // Only a heading that stands just above the header says whose list it is.
      const last = title.at(-1)
      if (last && filledIn(last).length === 1) this.followHeading(last, false)
      for (const block of blocks) this.readBlock(block, placeOf, block !== blocks.at(-1))
    })
    this.nameClasses()
  }

  private readBlock(found: Block, placeOf: (line: Line) => Place, hasNext: boolean): void {
    const { reading, choices } = this
    const { block, rows, faults, doubts } = settleBlock(found, choices)
    const countBefore = reading.students.length
    reading.shape ??= shapeOf(block, rows)

    block.lines.forEach((line, index) => {
      const place = placeOf(line)
      let fault = faults[index] ?? null
      // A lone word between a gap and the next header is that list's heading.
      const isAboveHeader = hasNext && index === block.lines.length - 1 && standsApart(line, block.lines[index - 1])
      if (isAboveHeader && fault !== 'total' && fault !== 'staff') fault = 'heading'
      if (fault === 'heading') this.followHeading(line, true)
      else if (!fault && this.group !== 'student') fault = this.group

      const canBeTaken = rows.nameIn(line).given !== '' && fault !== 'total' && !rows.isTooLong(line)
      const isOverruled = canBeTaken && choices.overruled?.some((other) => isSamePlace(other, place))
      if (isOverruled) fault = fault ? null : 'unticked'
      if (fault) this.skip(line, place, fault, canBeTaken)
      else this.take(line, place, rows, block.layout)
    })
    // A table of staff raises no question.
    if (reading.students.length > countBefore) reading.doubts = firstOfEachKind([...reading.doubts, ...doubts])
  }

  private followHeading(line: Line, mayBeAnyWords: boolean): void {
    const text = filledIn(line).join(' ')
    const group = groupIn(text)
    const name = group
      ? null
      : (headingClass(line) ?? (mayBeAnyWords || this.heading === null ? plainHeading(text) : null))
    if (group || name) this.group = group ?? 'student'
    this.heading = name ?? this.heading
  }

  private take(line: Line, place: Place, rows: RowReader, layout: Layout): void {
    const student = { ...rows.nameIn(line), classes: [...new Set(rows.classesIn(line))], ...place }
    // A school's system gives a child one row for each class, or for each parent.
    const id = rows.cell(line, layout.id)
    const key = `${id} ${matchKey(fullName(student))}`
    const same = id ? this.byId.get(key) : undefined
    if (same) {
      same.classes = [...new Set([...same.classes, ...student.classes])]
      return this.skip(line, place, 'repeat')
    }
    this.byId.set(key, student)
    this.headings.set(student, this.heading)
    this.reading.students.push(student)
  }

  private skip(line: Line, place: Place, reason: SkipReason, canBeTaken = false): void {
    const text = line.cells.filter(Boolean).slice(0, 4).join(' · ').slice(0, LONGEST_QUOTE)
    this.reading.skipped.push({ ...place, reason, text, canBeTaken })
  }

  /** Several headings are classes. One alone is a title, which changes nothing. */
  private nameClasses(): void {
    const names = [...new Set(this.headings.values())].filter((name) => name !== null)
    if (names.length === 1) this.reading.titleClass = names[0] ?? null
    if (names.length < 2) return
    for (const [student, heading] of this.headings) {
      if (heading && student.classes.length === 0) student.classes = [heading]
    }
  }
}

function standsApart(line: Line, before: Line | undefined): boolean {
  return filledIn(line).length === 1 && (!before || before.row < line.row - 1 || filledIn(before).length > 1)
}

/** A heading such as "Otters". */
function plainHeading(text: string): string | null {
  return isNameLike(text) && text.split(' ').length <= 3 && text.length <= 40 && !isTitle(text) ? text : null
}

export function readSheet(sheet: Sheet, choices: ListChoices): Reading {
  return new SheetReader(sheet, choices).reading
}
