import { randomUUID } from 'node:crypto'
import {
  sameAs,
  type Arrival,
  type ImportedByCommand,
  type ImportedList,
  type LatestImport,
  type MatchRule,
} from '../../../api/lists'
import { DEFAULT_FACT_SET, type FactSet } from '../../../core/facts/fact-set'
import { itemAt } from '../../../core/lists'
import { fullName, matchKey } from '../../../core/roster/names'
import { DAY_MS } from '../local-day'
import { createClass } from './classes'
import { classesToJoin, matchArrivals, newnessOf, planImport, type Destination, type MatchedRow } from './list-matching'
import { rememberName } from './other-names'
import { classIdsOf, enrol, moveStudent, setRemoved, type Newcomer } from './roster'
import { studentsOf } from './students'
import { editRow } from '../database/edit-order'
import { readLink } from '../sync/local/link'
import { tablesAbout } from '../database/schema'
import type { Store } from '../database/store'

const UNDO_OFFERED_FOR_MS = 7 * DAY_MS

interface Joiner {
  newcomer: Newcomer & { id: string }
  isNew: boolean
  leavesClassId?: string
}

/** The class that she said the child has left. One who comes back after a move leaves the class that it took them to. */
function classLeftBy(store: Store, { arrival, student, places }: MatchedRow): string | undefined {
  if (!student) return undefined
  const rowClassIds = places.map(({ destination }) => destination.id)
  const movedFromId = arrival.comesBack && places.find(({ enrolled }) => enrolled?.status === 'moved')?.destination.id
  return store
    .all<{ class_id: string }>(
      `SELECT class_id FROM enrolments WHERE student_id = :studentId AND status = 'listed' AND (class_id = :leftId
       OR place IN (SELECT place FROM enrolments WHERE student_id = :studentId AND class_id = :movedFromId))`,
      { studentId: student.id, leftId: arrival.sameAs?.leavesClassId ?? null, movedFromId: movedFromId || null },
    )
    .find(({ class_id }) => !rowClassIds.includes(class_id))?.class_id
}

function addRows(store: Store, rows: readonly MatchedRow[], deck: FactSet): ImportedList {
  const joining = new Map<Destination, Joiner[]>()
  let changedClass = 0
  for (const row of rows) {
    const newcomer = row.student ?? { id: randomUUID(), given: row.arrival.given, family: row.arrival.family }
    classesToJoin(row).forEach((destination, index) => {
      const leavesClassId = index === 0 ? classLeftBy(store, row) : undefined
      if (leavesClassId) changedClass += 1
      if (!joining.has(destination)) joining.set(destination, [])
      joining.get(destination)?.push({ newcomer, isNew: !row.student, leavesClassId })
    })
  }

  const importId = randomUUID()
  const classIds = [...joining].map(([{ id, name }, joiners]) => {
    const classId = id ?? createClass(store, name, deck)
    for (const { newcomer, leavesClassId } of joiners) {
      if (leavesClassId) moveStudent(store, newcomer.id, leavesClassId, classId)
    }
    enrol(
      store,
      classId,
      joiners.flatMap(({ newcomer, leavesClassId }) => (leavesClassId ? [] : newcomer)),
    )
    for (const { newcomer, isNew, leavesClassId = null } of joiners) {
      store.run(
        'INSERT OR IGNORE INTO local_list_additions VALUES (?, ?, ?, ?, ?, ?, ?)',
        importId,
        classId,
        newcomer.id,
        Number(id === null),
        Number(isNew),
        store.now(),
        leavesClassId,
      )
    }
    return classId
  })
  return {
    classIds,
    added: rows.filter((row) => classesToJoin(row).length > 0).length - changedClass,
    changedClass,
    alreadyThere: rows.filter((row) => newnessOf(row) === 'listed').length,
    newClasses: [...joining.keys()].filter(({ id }) => id === null).length,
  }
}

/** Adds the children who are new, and the classes that they need, and remembers whom she has recognised. */
export function importList(store: Store, arrivals: readonly Arrival[], deck: FactSet = DEFAULT_FACT_SET): ImportedList {
  return store.transaction(() => {
    const rows = matchArrivals(store, arrivals)
    for (const { arrival, student } of rows) {
      const isOtherName = student && matchKey(fullName(student)) !== matchKey(fullName(arrival))
      if (arrival.sameAs && isOtherName) rememberName(store, student.id, arrival, 'confirmed')
    }
    return addRows(store, rows, deck)
  })
}

/** A command cannot ask, so it goes by a rule. Only what it was told to take for the same child is remembered. */
export function importByCommand(store: Store, arrivals: readonly Arrival[], rule?: MatchRule): ImportedByCommand {
  return store.transaction(() => {
    const plan = planImport(store, arrivals).map((planned) => ({
      ...planned,
      isTaken: planned.lookalike !== undefined && (rule ? rule === 'same' : planned.lookalike.isSure),
    }))
    const answered = arrivals.map((arrival, index) => {
      const { lookalike, isTaken } = itemAt(plan, index)
      return lookalike && isTaken ? { ...arrival, sameAs: sameAs(lookalike) } : arrival
    })
    const imported = rule
      ? importList(store, answered)
      : addRows(store, matchArrivals(store, answered), DEFAULT_FACT_SET)
    return { ...imported, plan }
  })
}

/** The last import that added to this class, for as long as undoing it is likely to be wanted. */
export function latestImport(store: Store, classId: string): LatestImport | null {
  const latest = store.get<LatestImport>(
    `SELECT import_id AS importId, count(DISTINCT student_id) AS students, count(DISTINCT class_id) AS classes, max(time_ms) AS timeMs
     FROM local_list_additions
     WHERE import_id = (SELECT import_id FROM local_list_additions WHERE class_id = ? ORDER BY rowid DESC LIMIT 1)
     GROUP BY import_id`,
    classId,
  )
  return latest && store.now() - latest.timeMs < UNDO_OFFERED_FOR_MS ? latest : null
}

/** Tells whether any table but these has a row about a student, or a class. */
function rowFinder(store: Store, column: 'student_id' | 'class_id', besides: string[]): (id: string) => boolean {
  const tables = tablesAbout(store.db, column).filter((table) => !besides.includes(table))
  return (id) => tables.some((table) => store.get(`SELECT 1 FROM ${table} WHERE ${column} = ?`, id))
}

/** Takes back what an import added or moved. A child who has done anything since is only taken off the list, so nothing is lost. */
export function undoImport(store: Store, importId: string): { kept: number } {
  return store.transaction(() => {
    const additions = store.all<{
      class_id: string
      student_id: string
      is_new_class: number
      is_new_student: number
      left_class_id: string | null
    }>('DELETE FROM local_list_additions WHERE import_id = ? RETURNING *', importId)
    const hasRecords = rowFinder(store, 'student_id', [
      'enrolments',
      'other_names',
      'local_arrivals',
      'local_open_sittings',
    ])
    const isInUse = rowFinder(store, 'class_id', ['local_plain_names', 'local_open_sittings'])
    // The other PCs may have the children already, and only a flag can follow them there.
    const isConnected = readLink(store) !== undefined
    const kept = new Set<string>()
    for (const [studentId, rows] of Map.groupBy(additions, (row) => row.student_id)) {
      const joined = rows.map((row) => row.class_id)
      const classIds = classIdsOf(store, studentId)
      const hasHistory =
        hasRecords(studentId) ||
        store.get('SELECT 1 FROM matches WHERE is_same AND NOT is_undone AND ? IN (one_id, other_id)', studentId) !==
          undefined ||
        store.get('SELECT 1 FROM games WHERE instr(players_json, ?)', studentId) !== undefined ||
        classIds.some((classId) => !joined.includes(classId))
      if (rows[0]?.is_new_student && !hasHistory && !isConnected) {
        // Not erased, since a merge would then erase what the child has done on another PC.
        store.run('DELETE FROM students WHERE id = ?', studentId)
        continue
      }
      for (const { class_id: classId, left_class_id: leftId } of rows) {
        const isStillIn = classIds.includes(classId)
        if (isStillIn && leftId) moveStudent(store, studentId, classId, leftId)
        else if (isStillIn) setRemoved(store, classId, studentId, true)
        if (!leftId && (hasHistory || !rows[0]?.is_new_student)) kept.add(studentId)
      }
    }
    for (const classId of new Set(additions.filter((row) => row.is_new_class).map((row) => row.class_id))) {
      if (!isConnected && !isInUse(classId)) store.run('DELETE FROM classes WHERE id = ?', classId)
      if (isConnected && studentsOf(store, classId).length === 0)
        editRow(store, 'classes', { id: classId }, { is_archived: 1 })
    }
    return { kept: kept.size }
  })
}
