import { Problem, type ProblemCode } from '../../api/problem'
import { range } from '../../core/lists'
import { columnLetters, type ChosenColumns, type Question, type Reading } from '../../core/roster/list/list'
import { usageProblem } from './arguments'

const LETTERS = range(0, 701).map(columnLetters)

export function parseColumns(text: string): ChosenColumns {
  const indexOf = (letters = '') => (letters.trim() ? LETTERS.indexOf(letters.trim().toUpperCase()) : null)
  const [ofGiven, ofFamily, ofClass = '', ...extra] = text.split(',')
  const [given, family] = [indexOf(ofGiven), indexOf(ofFamily)]
  const [first = null, section, ...more] = ofClass.split('+').map(indexOf)
  const isHalfGiven = section !== undefined && (first === null || section === null || first === section)
  if (
    given === null ||
    extra.length + more.length > 0 ||
    given === family ||
    isHalfGiven ||
    [given, family, first, section].includes(-1)
  ) {
    throw usageProblem(
      `--columns is "${text}", but should be the letters of the given name, family name and class, such as B,A,D, or A,,C for whole names, or B,A,D+E for a class in two columns`,
    )
  }
  return { given, family, class: first, section }
}

export function columnsText({ given, family, class: ofClass, section = null }: ChosenColumns): string {
  const [first, second, third, fourth] = [given, family, ofClass, section].map((column) =>
    column === null ? '' : columnLetters(column),
  )
  return `${first},${second},${third}+${fourth}`.replace(/[,+]+$/, '')
}

const CODES: Record<Question, ProblemCode> = {
  columns: 'doubtColumns',
  nameOrder: 'doubtNameOrder',
  familyOnly: 'doubtFamilyOnly',
  oddNames: 'doubtOddNames',
  classRoles: 'doubtClassRoles',
  classDates: 'doubtClassDates',
  classGaps: 'doubtClassGaps',
  unusedGroups: 'doubtUnusedGroups',
  splitClasses: 'doubtSplitClasses',
}

const quoted = (texts: readonly string[]) => texts.map((text) => `"${text}"`).join(', ')

/** What the list leaves open, each with the option that settles it. */
export function doubtsIn({ doubts, shape, students: [first] }: Reading): Problem[] {
  if (!shape || !first) return []
  const { columns, nameOrder: order } = shape
  return doubts.map((doubt) => {
    if (!('offers' in doubt)) {
      const otherOrder = order === 'given-first' ? 'family-first' : 'given-first'
      const { row, given, family } = first
      return new Problem(CODES[doubt.question], {
        row,
        given,
        family,
        columns: columnsText(columns),
        order,
        otherOrder,
      })
    }
    const offers = doubt.offers.map(
      (offer) =>
        `--columns ${columnsText({ ...columns, ...offer.columns })}${offer.classes.length > 0 ? ` (${quoted(offer.classes.slice(0, 2))})` : ''}`,
    )
    return new Problem(CODES[doubt.question], {
      column: columnLetters(doubt.column),
      examples: quoted(doubt.examples),
      offers: offers.join('; '),
    })
  })
}
