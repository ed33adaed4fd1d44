import { range } from '../../lists'
import type { Block } from './blocks'
import { headerOf, type Field } from './headers'
import { isClassCode, isMangled } from './headings'
import { widthOf } from './infer-layout'
import { valuesIn } from './layout'
import type { ClassColumns, ClassDoubt, ClassQuestion, Line } from './list'
import { anyOf, fold, groupIn, hasHonorific, isEitherOr, shareOf, valueOf } from './words'

/** More children than this are hardly one class. */
const LARGEST_CLASS = 40
const SMALLEST_CLASS = 10
/** Houses and sets are smaller than this. */
const FULL_CLASS = 18
const MOST_EXAMPLES = 4
const COLUMNS_SEARCHED = 100

const CLASS_WORD = new RegExp(
  `(?:^| )${anyOf(`
    class(?:es?|room)? \\w*klasse clase klas turma sections? seccion sezione div(?:ision)? (?:home)?room stream
    teacher tutor enseignante? \\w*lehrer(?:in)? lehrkraft maestr[oa] profesora?`)}(?: |$)`,
)
const SECTION = new RegExp(
  `(?:^| )${anyOf('sec(?:tion|cion)? sezione div(?:ision)? stream arm letter lettre letra zug')}(?: |$)`,
)

/** "Group" may head anything, such as reading groups. */
const GROUP = /(?:^| )gr[ou]+p/

/** A child's row, with the number of headings above it. Headings part classes too. */
export interface ChildRow {
  line: Line
  headingCount: number
}

/** The groups that an unused column makes. */
interface Split {
  column: number
  header: string
  field?: Field
  values: string[]
  sizes: number[]
  usual: number
  isSorted: boolean
  /** Large enough, for the length of the list, to be no accident. */
  areGroups: boolean
}

function makesFullClasses({ usual, isSorted, field }: Split): boolean {
  return usual >= (isSorted ? SMALLEST_CLASS : FULL_CLASS) && (usual <= LARGEST_CLASS || field === 'year')
}

const cellOf = ({ line }: ChildRow, column: number | null | undefined) => valueOf(line.cells[column ?? -1])
const firstKinds = (values: readonly string[]) => [...new Set(values.filter(Boolean))].slice(0, MOST_EXAMPLES)

/** A year alone, such as "3", "Year 3" or "IV", or a letter alone. */
const isHalfAClass = (text: string) =>
  /^(?:(?:year|grade|class|std) |y)?(?:\d\d?(?:st|nd|rd|th|o|e| 0+)?|[ivx]+|\p{L})$/u.test(fold(text))

/** Looks at the classes that came out of one block, and at the columns that were not used. */
export class ClassCheck {
  private readonly block: Block
  private readonly rows: readonly ChildRow[]
  private readonly lines: Line[]

  constructor(block: Block, rows: readonly ChildRow[]) {
    this.block = block
    this.rows = rows
    this.lines = rows.map(({ line }) => line)
  }

  /** Roles, dates, or a column that would sort the children better. */
  ofColumns(): ClassDoubt | null {
    const { class: column } = this.block.layout
    const none = { class: null }
    if (column === null) {
      const found = this.sortingColumn(null)
      if (found === undefined) return null
      const second = this.sortingColumn(found)
      const offers = [...(second === undefined ? [] : [this.pairOf(found, second)]), { class: found }]
      return this.doubt('unusedGroups', found, this.isNamedLikeClass(found) ? [...offers, none] : [none, ...offers])
    }
    const values = valuesIn(this.lines, column)
    // "Kinder" is also the American kindergarten.
    if (shareOf(values, (value) => groupIn(value) && fold(value) !== 'kinder') > 0.5) {
      const found = this.sortingColumn(null)
      return this.doubt('classRoles', column, [
        ...(found === undefined ? [] : [{ class: found }]),
        none,
        { class: column },
      ])
    }
    const found = this.sortingColumn(column)
    if (values.some(isMangled)) {
      const withSection = found === undefined ? [] : [{ class: column, section: found }]
      return this.doubt('classDates', column, [...withSection, { class: column }, none])
    }
    if (found === undefined) return null
    const isYear = this.isYearOf(found, column)
    const both = this.pairOf(column, found)
    const isWholeClass =
      shareOf(valuesIn(this.lines, found), (value) => isClassCode(value) && !isHalfAClass(value)) > 0.7
    const others = isWholeClass ? [{ class: found }, both] : [both, { class: found }]
    const isLikelier =
      isYear ||
      isWholeClass ||
      SECTION.test(fold(this.header(found))) ||
      headerOf(this.header(found))?.field === 'class'
    return this.doubt(
      'splitClasses',
      found,
      isLikelier ? [...others, { class: column }] : [{ class: column }, ...others],
    )
  }

  /** Merged cells that were saved as text leave each class on its first row alone. */
  ofGaps(): ClassDoubt | null {
    const { class: column } = this.block.layout
    const [first] = this.rows
    if (column === null || !first || !cellOf(first, column)) return null
    const values = valuesIn(this.lines, column)
    const blanks = this.rows.length - values.length
    const isOncePerClass = values.every((value, index) => value !== values[index - 1])
    return isOncePerClass && blanks >= Math.max(2, values.length) ? this.doubt('classGaps', column, []) : null
  }

  private pairOf(column: number, other: number): ClassColumns {
    return this.isYearOf(other, column) ? { class: other, section: column } : { class: column, section: other }
  }

  private header(column: number): string {
    return this.block.header?.cells[column] ?? ''
  }

  private isNamedLikeClass(column: number): boolean {
    const header = this.header(column)
    const field = headerOf(header)?.field
    if (field === 'year') return false
    const isClassLike = (value: string) => isClassCode(value) || hasHonorific(value)
    return (
      field === 'class' || CLASS_WORD.test(fold(header)) || shareOf(valuesIn(this.lines, column), isClassLike) > 0.7
    )
  }

  /** The sizes of the groups that these columns make, smallest first. */
  private sizes(...columns: (number | null | undefined)[]): number[] {
    const keyOf = (row: ChildRow) => [row.headingCount, ...columns.map((column) => cellOf(row, column))].join('\n')
    return [...Map.groupBy(this.rows, keyOf).values()].map(({ length }) => length).sort((one, other) => one - other)
  }

  /** An unused column that parts the children, or those of each class, into what may be classes. */
  private sortingColumn(ofClass: number | null): number | undefined {
    const { layout } = this.block
    const used = [layout.given, layout.family, layout.class, layout.year, layout.secondFamily, layout.role]
    const before = this.sizes(ofClass, layout.year)
    const isTooLarge = (before.at(-1) ?? 0) > LARGEST_CLASS
    const classes = valuesIn(this.lines, ofClass ?? -1)
    const isHalf = shareOf(classes, isHalfAClass) > 0.5
    const isVague = GROUP.test(fold(this.header(ofClass ?? -1))) && !classes.some(isClassCode)
    if (ofClass !== null && !isTooLarge && !isHalf && !isVague) return undefined

    const found = range(0, Math.min(widthOf(this.lines), COLUMNS_SEARCHED) - 1).filter((column) => {
      const split = used.includes(column) ? null : this.splitBy(column, ofClass)
      if (!split || split.sizes.length === before.length) return false
      if (isTooLarge && (makesFullClasses(split) || (split.areGroups && this.isNamedLikeClass(column)))) return true
      // In a short list, only a telling header or the order of the rows sets classes apart from houses and sets.
      if (ofClass === null) return this.seemsClass(split)
      if (isHalf) return this.seemsOtherHalf(split, ofClass)
      return isVague && split.areGroups && this.isNamedLikeClass(column)
    })
    return found.find((column) => this.isNamedLikeClass(column)) ?? found[0]
  }

  /** Null for a column that is known to hold something else. */
  private splitBy(column: number, ofClass: number | null): Split | null {
    const field = headerOf(this.header(column))?.field
    if (field && !['class', 'year', 'staffFlag'].includes(field)) return null
    const values = valuesIn(this.lines, column)
    if (values.length < 0.8 * this.rows.length || isEitherOr(values)) return null
    if (shareOf(values.slice(0, LARGEST_CLASS), groupIn) > 0.5) return null
    const sizes = this.sizes(ofClass, this.block.layout.year, column)
    const usual = sizes[Math.floor(sizes.length / 2)] ?? 0
    const isSorted = values.filter((value, index) => value !== values[index - 1]).length <= sizes.length
    const areGroups = usual >= (isSorted ? 2 : Math.min(SMALLEST_CLASS, Math.max(2, this.rows.length / 3)))
    return { column, header: fold(this.header(column)), field, values, sizes, usual, isSorted, areGroups }
  }

  private seemsClass({ column, header, field, values, sizes, isSorted, areGroups }: Split): boolean {
    if (CLASS_WORD.test(header) && values.every(isClassCode) && sizes.length < values.length) return true
    if (this.isNamedLikeClass(column)) return areGroups
    const areWords = values.every((value) => /\p{L}/u.test(value))
    return isSorted && areWords && field !== 'year' && (sizes[0] ?? 0) >= SMALLEST_CLASS
  }

  private seemsOtherHalf({ column, header, field, values, isSorted, areGroups }: Split, ofClass: number): boolean {
    if (this.isYearOf(column, ofClass)) return this.crosses(ofClass, column)
    if (SECTION.test(header)) return new Set(values).size < values.length
    return areGroups && field === 'class' && (isSorted || values.every((value) => value.length <= 3))
  }

  /** By its header, or as the 3 beside an A that has too many children for one class. */
  private isYearOf(column: number, ofClass: number): boolean {
    const holds = (at: number, pattern: RegExp) => valuesIn(this.lines, at).every((value) => pattern.test(value))
    const isNumberBeside =
      holds(ofClass, /^\p{L}$/u) && holds(column, /^\d$/) && (this.sizes(ofClass).at(-1) ?? 0) > LARGEST_CLASS
    return headerOf(this.header(column))?.field === 'year' || isNumberBeside
  }

  /** Whether every year has each of the sections, as with 3-1, 3-2, 4-1 and 4-2. A class of mixed ages does not. */
  private crosses(ofClass: number, ofYear: number): boolean {
    const [classes, years] = [this.sizes(ofClass).length, this.sizes(ofYear).length]
    return classes > 1 && years > 1 && this.sizes(ofClass, ofYear).length >= classes + years
  }

  private doubt(question: ClassQuestion, column: number, ways: ClassColumns[]): ClassDoubt {
    const offers = ways.map(({ class: first, section = null }) => ({
      columns: { class: first, section },
      classes: firstKinds(this.rows.map((row) => `${cellOf(row, first)} ${cellOf(row, section)}`.trim())),
    }))
    const values = valuesIn(this.lines, column)
    return {
      question,
      column,
      examples: firstKinds(question === 'classDates' ? values.filter(isMangled) : values),
      offers,
    }
  }
}
