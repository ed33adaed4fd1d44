import { anyOf, fold, hasHonorific, PARTICLE, personIn, STUDENT } from './words'

const CLASS = anyOf(
  'class(?:e|room)? klasse klas clase grupo groupe? gruppe unidad section homeroom form reg(?:istration)?_group turma',
)
const YEAR = anyOf('year yr grade room curso jahrgang groep primary')
const CODE =
  /^(?:(?:\d{1,2}(?:[-/]\d)?(?:[º°ª.]|e|ème|st|nd|rd|th)?[ -]?\p{L}{1,3}|[ypkg]\d{1,2} ?\p{L}{0,2})|(?:cp|ce[12]|cm[12]|gs)(?:[ /-].{1,8}|[a-d1-4])?|\d(?:st|nd|rd|th|º|°) .{1,20})$/iu
const CLASS_FIRST = new RegExp(`^${CLASS}(?: name)? ?(?:[:=] ?(.+)|(.*\\d.*|\\p{L}))$`, 'iu')
const CLASS_PHRASE = new RegExp(
  `^(?:${YEAR} ?\\d.*|(?:class|classe|clase|grupo) .+|.+ class|reception|kindergarten)$`,
  'i',
)

const MONTH = anyOf('jan ene feb fev mar mrz apr avr abr ma[yi] jun jui jul aug aou ago sep o[ck]t nov de[cz] dic')
const DATE = new RegExp(`^(?:\\d\\d? ${MONTH}\\p{L}{0,6}(?: \\d+)?|${MONTH}\\p{L}{0,6} \\d\\d)$`, 'u')

export function isFullDate(text: string): boolean {
  return /^(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?: \d\d?:.*)?$/.test(text)
}

/** What a spreadsheet makes of a class such as "3-1" or "3E1": "03-Jan", "01/03/2026", "46025" or "3.00E+01". */
export function isMangled(text: string): boolean {
  // "5 May" and "6 Junior" may be classes.
  const isWrittenOut = /\d\.? ?[-/.] ?\p{L}|\p{L}[-/.]\d|\p{L} \d{4}$/u.test(text) && DATE.test(fold(text))
  return isWrittenOut || isFullDate(text) || /^(?:4[4-9]\d{3}|\d+[.,]0+|\d(?:[.,]\d+)?E\+\d+)$/.test(text)
}

/** Such as "3B", "CE1 A" or "Year 4". */
export function isClassCode(text: string): boolean {
  return CODE.test(text) || CLASS_FIRST.test(text) || CLASS_PHRASE.test(text)
}

/** The class that a heading such as "Class: 3B" or "Year 4 Otters" names. */
export function classIn(heading: string): string | null {
  // What follows may be the teacher, or a count.
  const text = heading.replace(/ (?:[-–—|] |\().*$/, '').replace(/ ?:$/, '')
  if (
    text.length > 60 ||
    (!text.includes(':') && /\b(?:list|liste|lista|roster|register|average|total|size)\b/i.test(text))
  )
    return null
  const [, afterColon, afterWord = ''] = CLASS_FIRST.exec(text) ?? []
  if (afterColon) return afterColon
  if (CODE.test(afterWord)) return afterWord
  return isClassCode(text) ? text : null
}

const TOTAL = new RegExp(
  `^(?:(?:class|grand|sub) ?)?${anyOf(`
    totals? totale[s]? totaux totaal average averages mean median count sum size number_of no_of headcount effectifs?
    moyenne nombre_d summe gesamt\\w* insgesamt anzahl durchschnitt promedio suma numero_de no_de recuento`)}(?: |$)`,
)
const COUNTED = `(?:${STUDENT}|${anyOf('boys girls garcons filles jungen madchen records? rows? names? in_total')})`
const COUNT = new RegExp(
  `^(?:\\d+ ${COUNTED}(?: |$)|(?:boys|girls|garcons|filles|jungen|madchen|students|pupils|eleves|schuler|alumnos) \\d+(?: |$))`,
)

export function isTotal(text: string): boolean {
  const folded = fold(text)
  // Sum, Mean and Count are also names.
  const couldBeName = /^(?:sum|suma|mean|count|size) (?!of )\D+$/.test(folded)
  return (TOTAL.test(folded) && !couldBeName) || COUNT.test(folded)
}

const LABEL = new RegExp(
  `^${anyOf(`
    points(?:_possible)? (?:max|maximum)(?:_points|_score|_marks?)? out_of (?:due_)?date datum fecha puntos punkte bareme
    coefficient weight(?:ing)? muted manual_posting read_only test_student student_test required optional mandatory
    obligatoire facultatif pflichtfeld obligatorio opcional string text signature unterschrift firma notes? comments?
    end_of_(?:report|list) confidential`)}(?: \\d*)*$`,
)
const INSTRUCTION = new RegExp(
  `^${anyOf(`
    required optional mandatory please enter e_g eg z_b p_ej par_ex(?:emple)? for_example do_not must max_\\d+ free_text
    obligatoire veuillez saisir saisissez pflicht\\w* bitte obligatorio introduzca escriba printed generated exported
    created imprime edite_le gedruckt erstellt stand_\\d+ impreso generado (?:page|seite|pagina)_\\d+`)} `,
)
const JOINING_WORD = new RegExp(
  `(?:^| )${anyOf('the and of to in is are this for be your with as on le les pour est die ist fur los para que')} `,
)

/** Instructions, remarks, and the rows that a gradebook keeps under its header. */
export function isNote(text: string): boolean {
  const folded = fold(text)
  const plainWords = text.split(' ').filter((word) => /^\p{Ll}+[.,!]?$/u.test(word) && !PARTICLE.test(word))
  const isSentence = plainWords.length >= (/\p{Lu}/u.test(text) && JOINING_WORD.test(folded) ? 3 : 6)
  return (
    LABEL.test(folded) ||
    INSTRUCTION.test(`${folded} `) ||
    isSentence ||
    /\((?:example|sample|exemple|beispiel|ejemplo)\)/i.test(text) ||
    /^(?:#|\/\/|\(.*\)$)|\S ?:(?: |$)/.test(text)
  )
}

const TITLE = new RegExp(
  `(?:^| )${anyOf(`
    (?:class|name|student|pupil|my)_?lists? list_of roster register gradebook attendance report export (?:primary|elementary|junior)_school
    school_year academic_year school$ primary$ academy elementary (?:autumn|spring|summer|fall)_(?:term|\\d+) term_\\d ^liste ecole annee_scolaire
    \\w+liste \\w*schule schuljahr ^lista listado relacion_de colegio ceip escuela curso_\\d+ 20\\d\\d_(?:20)?\\d\\d
    ^(?:boys|girls|garcons|filles|jungen|madchen|ninos|ninas)$`)}(?: |$)`,
)

export function isTitle(text: string): boolean {
  return TITLE.test(fold(text))
}

/** Whether the name is an adult's: "Mrs Patel", "Teacher: Jo Patel" or "Jo Patel (TA)". */
export function adultIn(text: string): 'staff' | 'parent' | null {
  const role = /^([^:]+):|\(([^()]+)\)$| [-–] (.+)$/.exec(text)?.slice(1).find(Boolean)
  const person = role ? personIn(role) : null
  if (person && person !== 'student') return person
  return hasHonorific(text) ? 'staff' : null
}
