import { aroundComma, matchKey, MAX_NAME_LENGTH, withoutNumbering, type Name, type NameOrder } from '../names'
import type { Block } from './blocks'
import { startsWithGivenName } from './given-names'
import { headerOf, holdsNames } from './headers'
import { adultIn, classIn, isClassCode, isNote, isTitle, isTotal } from './headings'
import { filledIn, roleColumnIn } from './infer-layout'
import { valuesIn, type Layout } from './layout'
import type { Line, SkipReason } from './list'
import { splitterFor, type Splitter } from './whole-names'
import { groupIn, isNameLike, personIn, saysHasLeft, shareOf, valueOf } from './words'

const NOT_A_NAME = /^[^\p{L}=]*$|^\S+@\S+\.\S+$|^https?:\/\/|^```/u

/** Reads the rows of one block, each in the light of the others. */
export class RowReader {
  readonly splitter: Splitter
  private readonly hasHeader: boolean
  private readonly layout: Layout
  private readonly lines: Line[]
  private readonly role: number | undefined
  private readonly hasStudentRoles: boolean
  private readonly classCells: Set<string>
  private readonly usual: Record<'isWide' | 'isNumbered' | 'hasComma' | 'hasSpace' | 'hasNoDigit', boolean>

  constructor({ header, layout, lines }: Block, nameOrder?: NameOrder) {
    this.hasHeader = header !== null
    this.layout = layout
    this.lines = lines
    const names = valuesIn(lines, layout.given)
    const bare = names.map(withoutNumbering)
    this.splitter = splitterFor(layout.isWhole ? bare : [], layout, nameOrder)
    this.role = layout.role ?? roleColumnIn(lines.slice(0, 200), [layout.given, layout.family, layout.class])
    this.hasStudentRoles = valuesIn(lines, this.role ?? -1).some((role) => personIn(role) === 'student')
    this.classCells = new Set(valuesIn(lines, layout.class ?? -1))
    const mostly = <T>(items: T[], passes: (item: T) => unknown) => items.length >= 3 && shareOf(items, passes) >= 0.6
    this.usual = {
      isWide: mostly(lines, (line) => filledIn(line).length > 1),
      isNumbered: mostly(lines, (line) => /^\d/.test(filledIn(line)[0] ?? '')),
      hasComma: mostly(bare, aroundComma),
      hasSpace: mostly(bare, (name) => name.includes(' ')),
      hasNoDigit: mostly(bare, (name) => !/\d/.test(name)),
    }
  }

  cell({ cells }: Line, column: number | null | undefined): string {
    return valueOf(cells[column ?? -1])
  }

  nameIn(line: Line): Name {
    const { layout } = this
    const cell = (column: number | null | undefined) => this.cell(line, column)
    const isNumbered = layout.isWhole || this.usual.isNumbered || this.lines.length < 3
    const half = (column: number | null) => (isNumbered ? withoutNumbering(cell(column)) : cell(column))
    const first = half(layout.given)
    const familyParts = [cell(layout.particle), half(layout.family), cell(layout.secondFamily)]
    const onRecord = layout.isWhole
      ? this.splitter.split(first)
      : { given: first, family: familyParts.filter(Boolean).join(' ') }
    const family = cell(layout.familyInUse) || onRecord.family
    // A "preferred name" may be a whole name.
    const inUse = cell(layout.givenInUse)
    const given =
      family && matchKey(inUse).endsWith(` ${matchKey(family)}`) ? inUse.slice(0, -family.length).trim() : inUse
    return { given: given || onRecord.given, family }
  }

  classesIn(line: Line): string[] {
    const cell = this.cell(line, this.layout.class)
    const parts = cell
      .split(/[,;|]/)
      .map((part) => valueOf(part.trim()))
      .filter(Boolean)
    // A comma may also be part of one class's name.
    const isList =
      this.layout.listsClasses ||
      parts.some((part) => this.classCells.has(part)) ||
      (this.classCells.size > 1 && parts.every(isClassCode))
    const [year, section] = [this.cell(line, this.layout.year), this.cell(line, this.layout.section)]
    const names = (isList ? parts : [cell]).filter(Boolean).map((name) => (year ? `${year} ${name}` : name))
    if (!section) return names
    return names.length > 0 ? names.map((name) => `${name} ${section}`) : [section]
  }

  isTooLong(line: Line): boolean {
    const { given, family } = this.nameIn(line)
    const length = this.layout.isWhole ? `${given} ${family}`.trim().length : Math.max(given.length, family.length)
    return length > MAX_NAME_LENGTH || this.classesIn(line).some((name) => name.length > MAX_NAME_LENGTH)
  }

  /** Why the row at this index is no child's, or null if it is one. */
  faultOf(line: Line, index: number): SkipReason | null {
    const filled = filledIn(line)
    const [start = '', text] = [filled[0], filled.join(' ')]
    const halves = [this.layout.given, this.layout.family].map((column) => this.cell(line, column)).filter(Boolean)
    const name = halves.map(withoutNumbering).join(' ')
    const hasBothNames = halves.length === 2 && halves.every(isNameLike)

    if (
      hasBothNames
        ? /^(?:total|summe|gesamt|anzahl|effectif|class average)\b/i.test(text)
        : isTotal(text) || isTotal(name)
    )
      return 'total'
    if (!hasBothNames && this.isHeading(line, index)) return 'heading'
    const byRole = this.roleFault(line)
    if (byRole) return byRole
    const adult = adultIn(name) ?? (start.endsWith(':') || filled.length === 1 ? adultIn(text) : null)
    if (adult) return adult
    // One word such as Page or Date may be half of a real name.
    const remarks = halves.map(withoutNumbering).filter(isNote)
    const isRemark =
      remarks.length > 0 && (!hasBothNames || remarks.length === 2 || remarks.some((half) => half.includes(' ')))
    if (isRemark || /^(?:test student|student test)$/i.test(name) || /^#\D/.test(start) || start.endsWith(':'))
      return 'note'
    if (halves.length === 2 && halves.every((half) => holdsNames(headerOf(half)))) return 'heading'
    if (halves.every((half) => NOT_A_NAME.test(half))) return filled.length === 1 && isNote(text) ? 'note' : 'noName'
    if (!hasBothNames && (filled.length === 1 || !this.usual.isWide) && isTitle(name)) return 'title'
    if (!this.nameIn(line).given) return 'noGivenName'
    if (line.carried?.includes(this.layout.given)) return 'repeat'
    if (line.isHidden) return 'hidden'
    return this.isTooLong(line) ? 'tooLong' : null
  }

  private roleFault(line: Line): SkipReason | null {
    const statuses = this.layout.statuses.map((column) => this.cell(line, column))
    const role = this.cell(line, this.role)
    if (/^(?:1|x|y|yes|true|ja|oui|s[ií])$/i.test(this.cell(line, this.layout.staffFlag))) return 'staff'
    const person = personIn(role) ?? [...statuses, this.cell(line, this.layout.class)].map(groupIn).find(Boolean)
    if (person === 'staff' || person === 'parent') return person
    if (role && !person && this.hasStudentRoles) return 'notStudent'
    return statuses.some(saysHasLeft) ? 'left' : null
  }

  /** A row on its own that names a class or a group, or that breaks the pattern of the names beneath it. */
  private isHeading(line: Line, index: number): boolean {
    const filled = filledIn(line)
    const [start = ''] = filled
    if (filled.length > 1)
      return (
        headingClass(line) !== null &&
        (start.endsWith(':') || !isNameLike(this.cell(line, this.layout.given)) || headerOf(start)?.field === 'class')
      )
    if (
      groupIn(start) ||
      (classIn(start) && withoutNumbering(start) === start) ||
      /^\d\S{1,3}$/.test(classIn(start) ?? '')
    )
      return true
    const { isWide, isNumbered, hasComma, hasSpace, hasNoDigit } = this.usual
    const [before, after] = [this.lines[index - 1], this.lines[index + 1]]
    if (!after || start.length > MAX_NAME_LENGTH || adultIn(start)) return false
    const [hasGapAbove, hasGapBelow] = [!before || before.row < line.row - 1, after.row > line.row + 1]
    if (isNumbered && !/^\d/.test(start)) return /^0?1\b/.test(filledIn(after)[0] ?? '') || (hasGapAbove && hasGapBelow)
    if (!hasGapAbove) return false
    const name = withoutNumbering(start)
    const isAboveTable = !before && !this.hasHeader && this.layout.class !== null
    if (isWide) return isAboveTable || hasGapBelow || name.includes(' ') !== this.layout.isWhole || /\d/.test(name)
    if (hasNoDigit && !before && /\d/.test(name) && name.includes(' ')) return true
    const isLongest = () =>
      this.lines.every(
        (other) => other === line || filledIn(other).join(' ').split(' ').length < name.split(' ').length,
      )
    return (
      hasGapBelow &&
      !before &&
      ((hasSpace && !startsWithGivenName(name) && isLongest()) ||
        (hasComma && !aroundComma(name)) ||
        (hasSpace && !name.includes(' ')))
    )
  }
}

/** The class that a row such as "Class: | 3B | Teacher: | Mrs Patel" names. */
export function headingClass(line: Line): string | null {
  const [first = '', second] = filledIn(line)
  return classIn(second && headerOf(first)?.field === 'class' ? `Class: ${second}` : first)
}
