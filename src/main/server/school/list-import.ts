import { randomUUID } from 'node:crypto'
import type { Arrival, ImportedList, LatestImport, Newness } from '../../../api/lists'
import { Problem } from '../../../api/problem'
import { DEFAULT_FACT_SET, type FactSet } from '../../../core/facts/fact-set'
import { fullName, matchKey } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import { DAY_MS } from '../local-day'
import { createClass, listClasses } from './classes'
import { classIdsOf, enrol, setRemoved, type Newcomer } from './roster'
import { tablesAbout } from '../database/schema'
import type { Store } from '../database/store'
import { studentsOf } from './students'

const UNDO_OFFERED_FOR_MS = 7 * DAY_MS

interface Match {
  student: Student
  newness: Newness
}

/** A class that a list names, with its children whom no row has matched yet. */
interface Destination {
  name: string
  id: string | null
  unmatched: Map<string, Match[]>
}

function destinationsOf(store: Store, arrivals: readonly Arrival[]): (name: string) => Destination {
  const classes = new Map(listClasses(store).map((details) => [matchKey(details.name), details]))
  const destinations = new Map<string, Destination>()
  function open(name: string): Destination {
    const existing = classes.get(matchKey(name))
    if (existing?.isSample) throw new Problem('sampleIsSeparate')
    if (existing?.isArchived) throw new Problem('listClassArchived', { name: existing.name })
    const unmatched = new Map<string, Match[]>()
    for (const status of ['listed', 'removed', 'moved'] as const) {
      for (const student of existing ? studentsOf(store, existing.id, status) : []) {
        const key = matchKey(fullName(student))
        unmatched.set(key, [...(unmatched.get(key) ?? []), { student, newness: status }])
      }
    }
    return { name, id: existing?.id ?? null, unmatched }
  }
  for (const name of arrivals.flatMap(({ classes }) => classes)) {
    if (!destinations.has(matchKey(name))) destinations.set(matchKey(name), open(name))
  }
  return (name) => destinations.get(matchKey(name)) ?? open(name)
}

/** Each child on the books matches one row at most, so a second row of the same name is a second child. */
function matchArrivals(store: Store, arrivals: readonly Arrival[]) {
  const destinationOf = destinationsOf(store, arrivals)
  return arrivals.map((arrival) => {
    const destinations = [...new Set(arrival.classes.map(destinationOf))]
    const matches = destinations.map(({ unmatched }) =>
      arrival.isAnother ? undefined : unmatched.get(matchKey(fullName(arrival)))?.shift(),
    )
    return { arrival, match: matches.find(Boolean), toJoin: destinations.filter((_, index) => !matches[index]) }
  })
}

/** What importing would do for each child. It stores nothing. */
export function planImport(store: Store, arrivals: readonly Arrival[]): Newness[] {
  return matchArrivals(store, arrivals).map(({ match, toJoin }) =>
    match ? (toJoin.length > 0 ? 'joins' : match.newness) : 'new',
  )
}

/** Adds the children who are new, and the classes that they need. It removes nobody. */
export function importList(store: Store, arrivals: readonly Arrival[], deck: FactSet = DEFAULT_FACT_SET): ImportedList {
  return store.transaction(() => {
    const matched = matchArrivals(store, arrivals)
    const joining = new Map<Destination, (Newcomer & { id: string; isNew: boolean })[]>()
    for (const { arrival, match, toJoin } of matched) {
      const student = match?.student ?? { id: randomUUID(), given: arrival.given, family: arrival.family }
      for (const destination of toJoin) {
        if (!joining.has(destination)) joining.set(destination, [])
        joining.get(destination)?.push({ ...student, isNew: !match })
      }
    }

    const importId = randomUUID()
    const classIds = [...joining].map(([{ id, name }, newcomers]) => {
      const classId = id ?? createClass(store, name, deck)
      enrol(store, classId, newcomers)
      for (const { id: studentId, isNew } of newcomers) {
        store.run(
          'INSERT OR IGNORE INTO local_list_additions VALUES (?, ?, ?, ?, ?, ?)',
          importId,
          classId,
          studentId,
          Number(id === null),
          Number(isNew),
          store.now(),
        )
      }
      return classId
    })
    const added = matched.filter(({ toJoin }) => toJoin.length > 0).length
    const newClasses = [...joining.keys()].filter(({ id }) => id === null).length
    return { classIds, added, alreadyThere: matched.length - added, newClasses }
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

/** Takes back what an import added. A child who has done anything since is only taken off the list, so nothing is lost. */
export function undoImport(store: Store, importId: string): { kept: number } {
  return store.transaction(() => {
    const additions = store.all<{ class_id: string; student_id: string; is_new_class: number; is_new_student: number }>(
      'DELETE FROM local_list_additions WHERE import_id = ? RETURNING *',
      importId,
    )
    const hasRecords = rowFinder(store, 'student_id', ['enrolments', 'local_arrivals', 'local_open_sittings'])
    const isInUse = rowFinder(store, 'class_id', ['local_plain_names', 'local_open_sittings'])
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
      if (rows[0]?.is_new_student && !hasHistory) {
        // Not erased, since a merge would then erase what the child has done on another PC.
        store.run('DELETE FROM students WHERE id = ?', studentId)
        continue
      }
      for (const classId of joined.filter((id) => classIds.includes(id))) setRemoved(store, classId, studentId, true)
      kept.add(studentId)
    }
    for (const classId of new Set(additions.filter((row) => row.is_new_class).map((row) => row.class_id))) {
      if (!isInUse(classId)) store.run('DELETE FROM classes WHERE id = ?', classId)
    }
    return { kept: kept.size }
  })
}
