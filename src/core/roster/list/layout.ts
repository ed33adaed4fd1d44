import type { NameOrder } from '../names'
import { headerOf, ORDER_OF_FIELD, WHOLE_FIELDS, type Field } from './headers'
import { isFullDate } from './headings'
import type { ChosenColumns, Line, NameQuestion } from './list'
import { fold, personIn, shareOf, valueOf } from './words'

/** Which columns hold what. Those that are not here are never looked at again. */
export interface Layout extends ChosenColumns {
  /** The `given` column holds whole names. */
  isWhole: boolean
  /** The order within a whole name, if the header states it. */
  orderInCell: NameOrder | null
  /** Where these are filled in, they override the name on record. */
  givenInUse?: number
  familyInUse?: number
  secondFamily?: number
  particle?: number
  /** The year that tells one group "A" from another. */
  year?: number
  id?: number
  role?: number
  /** Says yes for an adult. */
  staffFlag?: number
  /** As in Spain. */
  hasTwoFamilyNames?: boolean
  statuses: number[]
  listsClasses: boolean
  questions: NameQuestion[]
}

export function plainLayout(columns: ChosenColumns): Layout {
  return {
    ...columns,
    isWhole: columns.family === null,
    orderInCell: null,
    statuses: [],
    listsClasses: false,
    questions: [],
  }
}

export function valuesIn(lines: readonly Line[], column: number): string[] {
  return lines.map(({ cells }) => valueOf(cells[column])).filter(Boolean)
}

/** Whether, in most rows, the one column's name is part of the other's. */
function isPartOf(lines: readonly Line[], part: number, whole: number): boolean {
  const pairs = lines.map(({ cells }) => [fold(cells[part] ?? ''), fold(cells[whole] ?? '')] as const)
  const filled = pairs.filter(([one, other]) => one && other)
  return shareOf(filled, ([one, other]) => one !== other && ` ${other} `.includes(` ${one.split(' ')[0]} `)) > 0.5
}

/** "2025/26", under a header such as "Curso". */
const isSchoolYear = (text: string) => /^\d{4} ?[-/]/.test(text) && !isFullDate(text)

/** Reads a header with the rows beneath it, which settle what its words leave open. */
export function layoutUnder(headerCells: readonly string[], lines: readonly Line[]): Layout | null {
  const headers = headerCells.flatMap((cell, column) => {
    const header = headerOf(cell)
    return header ? [{ ...header, column, values: valuesIn(lines, column) }] : []
  })
  const all = (...fields: Field[]) =>
    headers
      .filter(({ field, values }) => fields.includes(field) && (values.length > 0 || lines.length === 0))
      .sort((one, other) => Number(other.isStudents) - Number(one.isStudents) || one.rank - other.rank)
  const best = (...fields: Field[]) => all(...fields)[0]

  // A column headed "Student" may hold numbers.
  const wholes = all(...WHOLE_FIELDS).filter(({ values }) => shareOf(values, (value) => !/\p{L}|=/u.test(value)) <= 0.5)
  const [whole] = wholes
  let [given, family] = [best('given') ?? best('givenInUse'), best('family') ?? best('familyInUse')]
  const half = given ?? family
  if (whole && half && given && family) {
    // Beside "Student name", a bare "First name" and "Last name" may be an adult's.
    const isOthers = !given.isStudents && !family.isStudents && !isPartOf(lines, given.column, whole.column)
    if (whole.isStudents && isOthers && lines.length > 0) {
      const isFamilyName = family.field === 'familyInUse' && whole.field === 'name'
      const isGivenName = whole.field === 'name' && !best('given')
      if (isFamilyName) family = whole
      else if (isGivenName) given = whole
      else given = family = undefined
    } else if (whole.field === 'name' && family.field === 'familyInUse') family = whole
    else if (whole.field === 'name' && given.field === 'givenInUse' && !isPartOf(lines, family.column, whole.column))
      given = whole
  } else if (whole && half) {
    const isOtherHalf =
      whole.field === 'name' && half.field !== 'givenInUse' && !isPartOf(lines, half.column, whole.column)
    if (!isOtherHalf) given = family = undefined
    else if (given) family = whole
    else given = whole
  }
  const first = given ?? whole ?? family
  if (!first) return null
  if (!given) family = undefined

  const isWhole = !given
  const ownsNames = !isWhole || !half || isPartOf(lines, half.column, first.column) || half.field === 'givenInUse'
  const classes = all('class').find(({ values }) => shareOf(values, isSchoolYear) < 0.5)
  const isTwin = (other: typeof first) =>
    other !== first && fold(headerCells[other.column] ?? '') === fold(headerCells[first.column] ?? '')
  return {
    given: first.column,
    family: family?.column ?? null,
    class: classes?.column ?? null,
    isWhole,
    orderInCell: ORDER_OF_FIELD[first.field] ?? null,
    givenInUse: ownsNames ? best('givenInUse')?.column : undefined,
    familyInUse: ownsNames ? best('familyInUse')?.column : undefined,
    secondFamily: family && best('secondFamily')?.column,
    particle: family && best('particle')?.column,
    year: classes?.values.every((value) => /^\p{L}$/u.test(value))
      ? all('year', 'class').find((other) => other !== classes && new Set(other.values).size > 1)?.column
      : undefined,
    id: (best('id') ?? all('other').find(({ isStudents }) => isStudents))?.column,
    // Beside "Pupil name", a role that is never "student" is that of the child's contact.
    role: all('role').find(({ values }) => !first.isStudents || values.some((value) => personIn(value) === 'student'))
      ?.column,
    staffFlag: best('staffFlag')?.column,
    hasTwoFamilyNames: /apellidos|alumn|nombre|cognoms/i.test(headerCells[first.column] ?? ''),
    statuses: all('status').map(({ column }) => column),
    listsClasses: classes?.isPlural ?? false,
    questions: all(first.field).some(isTwin) ? ['columns'] : isWhole && !whole ? ['familyOnly'] : [],
  }
}
