const LONGEST_FOLDED = 250

/** Lower case, with no accents, and with single spaces for all punctuation. The patterns here are for such text. */
export function fold(text: string): string {
  return text
    .slice(0, LONGEST_FOLDED)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

/** Patterns parted by white space, as one group. Within a pattern, `_` stands for a space. */
export function anyOf(patterns: string): string {
  return `(?:${patterns.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`
}

export const STUDENT = anyOf(`
  students? pupils? child(?:ren|s)? learners? scholars? kids? stu eleves? enfants? etudiante?s? apprenante?s?
  sch(?:u|ue)ler(?:_?in(?:nen)?|s)? sus kind(?:er|es)? lernender? alumn[oae]s?(?:_as?)? alumnado estudiantes? nin[oa]s?
  alumnes? alunn[oaie] student[ei] alun[oa]s? leerling(?:en)? elev(?:er)? uczen ucznia disgybl ogrenci 学生 الطالب`)

const STAFF = anyOf(`
  \\w*teachers? teaching \\w*staff\\w* faculty admin\\w* coach(?:es)? aides? assistants? ta hlta lsa senco proctor
  principal head owners? instructors? tutor(?:s|a|es)? employees? educators? librarian counsell?or secretary volunteers? adults?
  enseignante?s? professeure?s? profs? maitre(?:sse)?s? direct(?:eur|rice|ora?) personnels? atsem aesh
  \\w*lehrer\\w* lehrkr\\w+ lehrperson\\w* \\w*leit(?:ung|er|erin) mitarbeite\\w+ kollegium personal sekretariat erzieher\\w*
  profesor\\w* maestr[oa]s? docentes? docent[ei] insegnant[ei] professor\\w* leerkracht\\w*`)

const PARENT = anyOf(`
  parents? guardians? carers? mothers? fathers? relatives? contacts? observers? famil(?:y|ies) responsables? meres? peres?
  tuteurs? eltern\\w* mutter vater erziehungsber\\w+ sorgeber\\w+ padres? madres? familiar(?:es)? familias? apoderados?
  genitor[ei] ouders?`)

export type Person = 'student' | 'staff' | 'parent'

const PEOPLE = [
  ['staff', new RegExp(`(?:^| )${STAFF}(?: |$)`)],
  ['parent', new RegExp(`(?:^| )${PARENT}(?: |$)`)],
  ['student', new RegExp(`(?:^| )${STUDENT}(?: |$)`)],
] as const

/** Whom a role such as "CLASS_COACH" speaks of. */
export function personIn(text: string): Person | null {
  const folded = fold(text)
  return PEOPLE.find(([, pattern]) => pattern.test(folded))?.[0] ?? null
}

const AROUND_GROUP = anyOf(`
  and et und y of de des del the my our all class school support other legal legaux legales list liste lista names? details
  information info members? in innen s`)
const GROUP = new RegExp(`^(?:(?:${STUDENT}|${STAFF}|${PARENT}|${AROUND_GROUP})(?: |$)){1,5}$`)

/** Whom a heading such as "Teaching staff" speaks of, if it says nothing else. */
export function groupIn(text: string): Person | null {
  // Ta is also a name.
  return GROUP.test(fold(text)) && !/^(ta|head)$/i.test(text) ? personIn(text) : null
}

const HONORIFIC =
  /^(?:(?:mrs?|ms|miss|mx|dr|mme|mlle|madame|monsieur|herr|frau|sra?|srta|dña|prof)\.? |M\. \p{Lu}{2})/iu

export function hasHonorific(name: string): boolean {
  // "M. DUPONT" is a French adult, but "M. Jones" may be a child's initial.
  return HONORIFIC.test(name) && !/^m\. .\p{Ll}/u.test(name.replace(/^M/, 'm'))
}

const HAS_LEFT = new RegExp(
  `^${anyOf(`
    tobedeleted deleted inactive? withdrawn left leaver dropped transferred(?:_out)? graduated archived unenrolled off_roll
    radiee? sortie? inactif abgemeldet abgang\\w* inaktiv ausgetreten baja anulada trasladad[oa] inactiv[oa]`)}$`,
)

export function saysHasLeft(status: string): boolean {
  return HAS_LEFT.test(fold(status))
}

const NO_VALUE =
  /^(?:[-–—?.*_/ ]*|n\/a|#n\/a|none|\(blank\)|#(?:ref|value|name|num|div\/0)[!?]|unassigned|aucune?|keine)$/i

/** A cell such as "-" stands for nothing. */
export function valueOf(cell: string | undefined): string {
  return cell === undefined || NO_VALUE.test(cell) || /^(?:NULL|null|NaN)$/.test(cell) ? '' : cell
}

const MARK = new RegExp(
  `^${anyOf(`
    \\p{L} male female boy girl fille garcon masculin[eo]? feminin[eo]? femenino junge madchen mannlich weiblich hombre mujer
    nin[oa] yes no oui non ja nein si true false present absent`)}$`,
  'u',
)

/** A sex, a yes or no, or a letter. One Chinese character may be a name. */
export function isMark(text: string): boolean {
  return (text.length > 1 || /[a-z]/i.test(text)) && MARK.test(fold(text))
}

/** Whether a column holds nothing but the two sexes, or a yes and a no. */
export function isEitherOr(values: readonly string[]): boolean {
  const kinds = [...new Set([...new Set(values)].map(fold))].sort()
  const areLetters = kinds.every((kind) => kind.length === 1)
  if (areLetters)
    return /^(?:[fm]|f[ghm]|bg|gj|[hjk]m|m[vw]|dp|n[josy]|jn|[ny]|[fmu]{3}|fmx|dmw|男|女|女男)$/.test(kinds.join(''))
  return kinds.length <= 3 && kinds.every(isMark)
}

export const PARTICLE =
  /^(?:d[aeiou]s?|del|della|de[nr]|l[aeo]s?|v[ao]n|zu[mr]?|te[nr]?|y|e|i|bint?i?|ibn|[ae]l|ap|af|und|et)$/

/** Letters, with the marks that names have. */
export function isNameLike(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}\p{Join_Control} .,،'’‘`´()ªº·‐–-]*$/u.test(text)
}

/** The share of the items that pass, or 0 of none. */
export function shareOf<T>(items: readonly T[], passes: (item: T) => unknown): number {
  return items.filter(passes).length / Math.max(1, items.length)
}
