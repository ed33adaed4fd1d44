import { randomUUID } from 'node:crypto'
import { v5 as uuidFrom } from 'uuid'
import type { PrintedSet, SheetOrder } from '../../../api/paper'
import { Problem } from '../../../api/problem'
import { keyOf } from '../../../core/facts/fact'
import { hasFact, sharedFacts } from '../../../core/facts/fact-set'
import type { FactKnowledge } from '../../../core/learning/practice/knowledge'
import { weekFactsIn } from '../../../core/learning/weeks'
import { newCode } from '../../../core/paper/code'
import { questionsFor, readersOf } from '../../../core/paper/questions'
import { seededRandom } from '../../../core/random'
import { fullName } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import { localDay } from '../local-day'
import { nextMoment } from '../database/clock'
import { getClass } from '../school/classes'
import { knowledgeOf } from '../figures/knowledge'
import { openLesson } from '../lessons/lessons'
import { tablesOfWeek } from '../planning/weeks'
import { bearersOf, getSet, putAway } from './sets'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
import { factsToAsk, setOfStudent, studentsOf } from '../school/students'

const SETS = '6f1d0c52-83b7-4a0e-9d57-2c41b7e0a9f3'

/** The same order on the same day is the same set, so that saving it and then printing it makes only one. */
function lookUp(store: Store, order: SheetOrder) {
  const setId = uuidFrom(JSON.stringify([localDay(store.now()), order]), SETS)
  return { setId, stored: store.get<{ is_put_away: number }>('SELECT is_put_away FROM paper_sets WHERE id = ?', setId) }
}

/** What an order would print. Nothing is stored. */
export function* previewSheets(store: Store, order: SheetOrder): Steps<PrintedSet> {
  const { setId, stored } = lookUp(store, order)
  return stored ? getSet(store, setId) : yield* compose(store, order)
}

/** Remembers what is on each sheet. Sheets that are made during a lesson belong to it. */
export function* makeSheets(store: Store, order: SheetOrder): Steps<{ setId: string; isNew: boolean }> {
  const printed = yield* previewSheets(store, order)
  return store.transaction(() => {
    const { setId, stored } = lookUp(store, order)
    if (stored) putAway(store, setId, false)
    else save(store, setId, order.classId, printed)
    return { setId, isNew: !stored || stored.is_put_away === 1 }
  })
}

function* compose(store: Store, { classId, studentIds, isShared, ...recipe }: SheetOrder): Steps<PrintedSet> {
  const { deck, name: className } = getClass(store, classId)
  const children = studentsOf(store, classId).filter(({ id }) => studentIds.includes(id))
  if (children.length !== new Set(studentIds).size) throw new Problem('noSuchStudent')
  const random = seededRandom(recipe.seed)
  const codes = new Set<string>()

  function freeCode(): string {
    const code = newCode(random)
    if (codes.has(code) || bearersOf(store, code).length > 0) return freeCode()
    codes.add(code)
    return code
  }

  const knownOf = (child: Student) => knowledgeOf(store, child.id, factsToAsk(child, deck))

  const weekTables = tablesOfWeek(store, classId, recipe.isNextWeek)

  function questionsOf(group: Student[], known: FactKnowledge[][], name: string) {
    const readers = readersOf(known)
    const sets = group.map((child) => setOfStudent(child, deck))
    const focus = recipe.focus.filter((fact) => !recipe.keepsToSets || sets.every((set) => hasFact(set, fact)))
    if (readers.size + focus.length === 0) throw new Problem('noFactsForSheet', { name })
    const ofWeek = sharedFacts(sets.map((set) => weekFactsIn(set, weekTables)))
    return questionsFor(readers, { ...recipe, focus, ofWeek }, random)
  }

  const shared = isShared ? questionsOf(children, yield* stepThrough(children, knownOf), className) : null
  const sheets = yield* stepThrough(children, (student) => ({
    student,
    questions: shared ?? questionsOf([student], [knownOf(student)], fullName(student)),
    code: freeCode(),
  }))
  return { code: freeCode(), isShared, sheets }
}

function save(store: Store, setId: string, classId: string, { code, isShared, sheets }: PrintedSet): void {
  const [{ timeMs, day, orderMs, spellId }, { deck }] = [nextMoment(store), getClass(store, classId)]
  store.run(
    `INSERT INTO paper_sets (id, class_id, code, is_shared, made_ms, made_day, lesson_id, edited_ms, spell_id)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    setId,
    classId,
    code,
    Number(isShared),
    timeMs,
    day,
    openLesson(store, classId)?.id ?? null,
    orderMs,
    spellId,
  )
  for (const { student, questions, code: sheetCode } of sheets) {
    const inSet = factsToAsk(student, deck).filter((key) => questions.some(({ fact }) => keyOf(fact) === key))
    store.run(
      `INSERT INTO paper_sheets (id, set_id, student_id, code, questions_json, in_set_json, edited_ms)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      randomUUID(),
      setId,
      student.id,
      sheetCode,
      JSON.stringify(questions),
      JSON.stringify(inSet),
      orderMs,
    )
  }
}
