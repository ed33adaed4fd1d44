import { fullName, matchKey } from '../names'
import { startsWithGivenName } from './given-names'
import { firstOfEachKind, type ListChoices, type Reading, type Sheet } from './list'
import { readSheet } from './read-sheet'
import { fold, groupIn, isNameLike, shareOf } from './words'

const UNNAMED_SHEET = /^(?:sheet|feuil(?:le)?|tabelle|hoja|foglio|blad|planilha|folha|table|page) ?\d*$/
const NOT_A_LIST =
  /instruction|read ?me|notes|help|example|anleitung|hinweis|beispiel|notice|exemple|instruccion|ejemplo|leaver/

interface Candidate {
  name: string
  reading: Reading
}

/** How surely a sheet is a list of children, from 0 to 3. */
function likelihoodOf({ name, reading: { students, shape, doubts } }: Candidate): number {
  if (students.length === 0 || (groupIn(name) ?? 'student') !== 'student') return 0
  if (NOT_A_LIST.test(fold(name)) || shareOf(students, (student) => isNameLike(fullName(student))) < 0.5) return 1
  const hasWholeNames = students.some(({ family }) => family)
  const hasPlainHeader = shape?.hasHeader && !doubts.some(({ question }) => ['columns', 'nameOrder'].includes(question))
  const hasKnownNames = shareOf(students, ({ given }) => startsWithGivenName(given)) >= 0.2
  return (hasPlainHeader && hasWholeNames) || hasKnownNames || groupIn(name) ? 3 : 2
}

/** The likeliest sheets, without those that list the same children again, as a sheet of marks does. */
function listsAmong(candidates: Candidate[]): Candidate[] {
  const likelihoods = candidates.map(likelihoodOf)
  const best = Math.max(...likelihoods)
  if (best === 0) return candidates.slice(0, 1)
  const seen = new Set<string>()
  return candidates.filter(({ reading }, index) => {
    const keys = reading.students.map((student) => matchKey(fullName(student)))
    if (likelihoods[index] !== best || shareOf(keys, (key) => seen.has(key)) > 0.5) return false
    for (const key of keys) seen.add(key)
    return true
  })
}

/** Finds the children in a table of cells, and accounts for every other row. */
export function readList(sheets: readonly Sheet[], choices: ListChoices = {}): Reading {
  const filled = sheets.filter(({ name, lines }) => lines.length > 0 && (choices.sheet ?? name) === name)
  // The teacher's columns are for the sheets that she sees, so they take no part in choosing those.
  const names =
    filled.length > 1
      ? listsAmong(filled.map((sheet) => ({ name: sheet.name, reading: readSheet(sheet, {}) }))).map(({ name }) => name)
      : null
  const lists = filled
    .filter(({ name }) => names?.includes(name) ?? true)
    .map((sheet) => ({ name: sheet.name, reading: readSheet(sheet, choices) }))

  const classOf = ({ name, reading }: Candidate) =>
    (UNNAMED_SHEET.test(fold(name)) || groupIn(name) ? null : name) ?? reading.titleClass
  const [first] = lists
  return {
    students: lists.flatMap((list) => {
      const name = lists.length > 1 && classOf(list)
      return list.reading.students.map((student) =>
        name && student.classes.length === 0 ? { ...student, classes: [name] } : student,
      )
    }),
    skipped: lists.flatMap(({ reading }) => reading.skipped),
    doubts: firstOfEachKind(lists.flatMap(({ reading }) => reading.doubts)),
    shape: first?.reading.shape ?? null,
    sheetsRead: lists.map(({ name }) => name),
    titleClass: first && lists.length === 1 ? first.reading.titleClass : null,
  }
}
