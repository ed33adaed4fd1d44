import type { NameOrder } from '../names'
import { anyOf, fold, personIn, STUDENT } from './words'

const GIVEN = anyOf(`
  first(?:names?)? given(?:names?)? forenames? christianname fname prenoms? prenom1 (?:premier|1er)prenom vornamen?
  nombrepila primernombre nombres voornaam primeironome imie imiona fornamn fornavn etunimi enwcyntaf имя 名 الاسمالاول`)
const FAMILY = anyOf(`
  last(?:names?)? family(?:names?)? surnames? lname sn lastinitial longname nomfamille nomnaissance nompatronymique nachnamen? familiennamen?
  zuname apellidos? (?:primer|1er|1o?)apellido apellido(?:1o?|paterno) cognoms? (?:primer|1r)cognom cognom1 cognome
  sobrenome apelidos? achternaam nazwisko efternamn etternavn efternavn sukunimi cyfenw soyadi? фамилия 姓 اسمالعايلة`)
const NAME = anyOf('names? namen noms? nombre nome naam namn navn enw adi? الاسم اسم')
const AND = anyOf('and et und y e i en')

/** What a column can hold, with its headers as one word. Where two columns hold the same, the earlier pattern wins. */
const FIELDS = {
  givenInUse: [
    `(?:preferred|chosen|usual|known)(?:${GIVEN}|name)`,
    `${GIVEN}(?:preferred|usage|usuel)`,
    anyOf('knownas goesby rufname roepnaam'),
  ],
  familyInUse: [`(?:preferred|chosen|usual)${FAMILY}`, `${FAMILY}preferred`, 'nom(?:usage|usuel)'],
  given: [GIVEN, `(?:legal|official)${GIVEN}|${GIVEN}(?:legal|official)`],
  family: [FAMILY, `(?:legal|official)${FAMILY}|${FAMILY}(?:legal|official)`],
  secondFamily: [
    anyOf('(?:segundo|2o?|2do)apellido apellido(?:2o?|materno) (?:segon|2n)cognom cognom2 second(?:sur|last)name'),
  ],
  particle: ['tussenvoegsels?|voorvoegsels?'],
  familyThenGiven: [
    `(?:full)?${NAME}?(?:${FAMILY}${AND}?(?:${GIVEN}|${NAME})|${NAME}${AND}?(?:prenoms?|vornamen?))(?:middle|mi?)?`,
    'sort(?:able)?name',
  ],
  givenThenFamily: [`(?:full)?${NAME}?(?:${GIVEN}${AND}?(?:${FAMILY}|${NAME})|${NAME}${AND}?${FAMILY})`],
  whole: [
    anyOf(
      'fullnames? nomcomplet nombrecompleto nomecompleto vollstandigername vollername identite 姓名 氏名 фио adisoyadi',
    ),
    anyOf('(?:display|legal|fulllegal)name anzeigename'),
  ],
  /** A whole name, or the half that no other column holds. */
  name: [NAME],
  class: [
    anyOf('class(?:name|title) nameclass libelleclasse nomclasse klassen?(?:name|bezeichnung) nombre(?:clase|grupo)'),
    anyOf(`
      (?:current|primary|official|home)?class(?:es)? reg(?:istration)?(?:group|form|class|grp)?s? homeroom(?:name|class)?
      (?:form|tutor|class|home|roll|pastoral)(?:group|class)s? forms? classrooms? classes? (?:aktuelle|stamm)?klassen? clases?
      unidad div(?:isions?)? kl turma klas klasa klass dosbarth sinif класс 班级 الصف`),
    anyOf('enrolledin enrollments? sections?(?:name)? grupos?(?:clase)? cursoy?grupo seccion grup lerngruppe groep'),
    anyOf('groups?(?:name)? groupes? gruppen? curso aula sezione'),
  ],
  year: [
    anyOf(
      '(?:nc)?year(?:group|level)? grade(?:level)? niveau jahrgang(?:sstufe)? (?:klassen)?stufe nivel grado standard std',
    ),
  ],
  role: [
    anyOf(`
      (?:user|account|member|person|primary)?roles? (?:user|account|member|person)type (?:benutzer)?rolle benutzertyp
      profil perfil rol tipousuario typeutilisateur ruolo`),
  ],
  staffFlag: ['(?:is|ist)?(?:teacher|staff|lehrer|lehrkraft|enseignant|profesor)'],
  /** May hold a role, or whether the child has left. */
  status: [
    anyOf('(?:enroll?ment)?status statut estado(?:matricula)? type typ tipo category position fonction funktion cargo'),
  ],
  id: [
    anyOf(
      '(?:sis|user|sourced|unique|local|state)?id upn ine nia guid uuid (?:admission|adm)(?:number|no) adno no?idescolar',
    ),
  ],
  other: [
    anyOf(`
      e?mail(?:address|adresse)? correo(?:electronico)? courriel username login password gender sexe?o? geschlecht age no?
      nr num(?:ber|ero)? dob (?:date)?birth(?:date|day)? (?:date)?naissance nee?le geburts(?:datum|tag) fechanacimiento
      middle(?:names?|initial)? notes? comments?`),
  ],
}

export type Field = keyof typeof FIELDS

export interface Header {
  field: Field
  /** Lower is better. */
  rank: number
  /** It says that it is the student's, as "Pupil surname" does. */
  isStudents: boolean
  /** Its cells may list several classes. */
  isPlural: boolean
}

const OWNER = STUDENT.replace(/ \??/g, '')
const PATTERNS = Object.entries(FIELDS).flatMap(([field, patterns]) =>
  patterns.map((pattern, rank) => ({
    field: field as Field,
    rank,
    pattern: new RegExp(`^${OWNER}?(${pattern})${OWNER}?$`),
  })),
)
const OWNER_ALONE = new RegExp(`^${OWNER}$`)
const FILLER = new RegExp(
  ` ${anyOf('of the s de del des du d l la el der do da di required optional obligatoire')}(?= )`,
  'g',
)
const LONGEST_HEADER = 80

function lookUp(text: string): Header | null {
  const word = ` ${fold(text)} `.replace(FILLER, '').replaceAll(' ', '')
  if (word === '') return null
  if (OWNER_ALONE.test(word)) return { field: 'whole', rank: 2, isStudents: true, isPlural: false }
  const found = PATTERNS.find(({ pattern }) => pattern.test(word))
  const bare = found?.pattern.exec(word)?.[1] ?? ''
  const isPlural = /(?:s|klassen|gruppen|enrolledin|enrollment)$/.test(bare) && !/[kc]lass$|klas$/.test(bare)
  return found ? { field: found.field, rank: found.rank, isStudents: bare !== word, isPlural } : null
}

/** What a header cell says that its column holds. "Parent first name" and "School name" are nothing of ours. */
export function headerOf(cell: string): Header | null {
  if (cell.length > LONGEST_HEADER) return null
  const direct = lookUp(cell)
  if (direct || !/[([/|]|\w\.\w/.test(cell)) return direct
  // As in "Full name (FULL_NAME)", "Vorname / First name" or "user.first_name".
  const parts = cell.replace(/^\w+\.(?=\w)/, '').split(/[()[\]/|]/)
  const isAdults = [cell.split('.')[0] ?? '', ...parts].some(
    (part) => !lookUp(part) && (personIn(part) ?? 'student') !== 'student',
  )
  const found = isAdults ? [] : parts.flatMap((part) => lookUp(part) ?? [])
  return (
    found.find(({ field }) => field in ORDER_OF_FIELD) ??
    found.find(({ field }) => field !== 'name') ??
    found[0] ??
    null
  )
}

export const ORDER_OF_FIELD: Partial<Record<Field, NameOrder>> = {
  familyThenGiven: 'family-first',
  givenThenFamily: 'given-first',
}

export const WHOLE_FIELDS: Field[] = ['familyThenGiven', 'givenThenFamily', 'whole', 'name']

export function holdsNames(header: Header | null): boolean {
  return header !== null && ['given', 'givenInUse', 'family', 'familyInUse', ...WHOLE_FIELDS].includes(header.field)
}
