import type { Arrival, PlannedArrival } from '../../../api/lists'
import { Problem } from '../../../api/problem'
import { fullName, matchKey } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import type { Store } from '../database/store'
import { getClass, listClasses, requireRealClass } from './classes'
import { lookalikesFor } from './lookalikes'
import { otherNameFinder } from './other-names'
import { classIdsOf } from './roster'
import { getStudent, studentsOf, type EnrolmentStatus } from './students'

interface Enrolled {
  student: Student
  status: EnrolmentStatus
}

/** A class that a list names, with its children whom no row has matched yet, by name. */
export interface Destination {
  name: string
  id: string | null
  unmatched: Map<string, Enrolled[]>
}

export interface MatchedRow {
  arrival: Arrival
  /** The child on the books, if the row is known to be one. */
  student?: Student
  /** Each of the row's classes, with the record that it matched there. */
  places: { destination: Destination; enrolled?: Enrolled }[]
}

/** Those whom the list gives no class go into this one. */
export function inClass(store: Store, classId: string | null, students: Arrival[]): Arrival[] {
  const classes = classId ? [getClass(store, classId).name] : []
  return students.map((student) => (student.classes.length > 0 ? student : { ...student, classes }))
}

function destinationFinder(store: Store): (name: string) => Destination {
  const classes = new Map(listClasses(store).map((details) => [matchKey(details.name), details]))
  const destinations = new Map<string, Destination>()
  function open(name: string): Destination {
    const existing = classes.get(matchKey(name))
    if (existing?.isSample) throw new Problem('sampleIsSeparate')
    if (existing?.isArchived) throw new Problem('listClassArchived', { name: existing.name })
    const enrolled = (['listed', 'removed', 'moved'] as const).flatMap((status) =>
      (existing ? studentsOf(store, existing.id, status) : []).map((student) => ({ student, status })),
    )
    const unmatched = Map.groupBy(enrolled, ({ student }) => matchKey(fullName(student)))
    const destination = { name, id: existing?.id ?? null, unmatched }
    destinations.set(matchKey(name), destination)
    return destination
  }
  return (name) => destinations.get(matchKey(name)) ?? open(name)
}

function takeChild({ unmatched }: Destination, student: Student): Enrolled | undefined {
  const namesakes = unmatched.get(matchKey(fullName(student))) ?? []
  const index = namesakes.findIndex((other) => other.student.id === student.id)
  return index < 0 ? undefined : namesakes.splice(index, 1)[0]
}

/**
 * Matches by her word first, then by name, and last by a name that she confirmed before. Each child on the books
 * matches one row of a class at most, so a second row of the same name is a second child.
 */
export function matchArrivals(store: Store, arrivals: readonly Arrival[]): MatchedRow[] {
  const destinationOf = destinationFinder(store)
  const rows = arrivals.map((arrival): MatchedRow => ({
    arrival,
    places: [...new Set(arrival.classes.map(destinationOf))].map((destination) => ({ destination })),
  }))
  function match(row: MatchedRow, take: (destination: Destination) => Enrolled | undefined): void {
    for (const place of row.places) place.enrolled ??= take(place.destination)
    row.student ??= row.places.find(({ enrolled }) => enrolled)?.enrolled?.student
  }
  const open = () => rows.filter(({ arrival, student }) => !student && !arrival.isAnother)

  for (const row of open()) {
    if (!row.arrival.sameAs) continue
    const student = (row.student = getStudent(store, row.arrival.sameAs.studentId))
    for (const classId of classIdsOf(store, student.id)) requireRealClass(store, classId)
    match(row, (destination) => takeChild(destination, student))
  }
  for (const row of open()) match(row, ({ unmatched }) => unmatched.get(matchKey(fullName(row.arrival)))?.shift())
  const confirmedAs = otherNameFinder(store, 'confirmed')
  for (const row of open()) {
    for (const id of confirmedAs(row.arrival)) {
      if (!row.student) match(row, (destination) => takeChild(destination, getStudent(store, id)))
    }
  }
  return rows
}

/** The classes whose list the row's child would be put on. */
export function classesToJoin({ arrival, places }: MatchedRow): Destination[] {
  return places
    .filter(({ enrolled }) => !enrolled || (arrival.comesBack && enrolled.status !== 'listed'))
    .map(({ destination }) => destination)
}

export function newnessOf(row: MatchedRow): PlannedArrival['newness'] {
  if (!row.student) return 'new'
  const statuses = row.places.flatMap(({ enrolled }) => enrolled?.status ?? [])
  if (classesToJoin(row).length > 0) return 'joins'
  return statuses.includes('listed') ? 'listed' : (statuses[0] ?? 'joins')
}

/** What importing would do for each child, and whom each new one may be. It stores nothing. */
export function planImport(store: Store, arrivals: readonly Arrival[]): PlannedArrival[] {
  const rows = matchArrivals(store, arrivals)
  const lookalikes = lookalikesFor(
    store,
    rows.map(({ arrival, student, places }) => ({
      name: arrival,
      studentIds: [student, ...places.map(({ enrolled }) => enrolled?.student)].flatMap((one) => one?.id ?? []),
      isOpen: !student && !arrival.isAnother,
      classIds: places.flatMap(({ destination }) => destination.id ?? []),
    })),
  )
  return rows.map((row, index) => {
    const name = row.student && fullName(row.student)
    const isOtherName = name && matchKey(name) !== matchKey(fullName(row.arrival))
    const lookalike = lookalikes[index]
    return { newness: newnessOf(row), ...(isOtherName && { knownAs: name }), ...(lookalike && { lookalike }) }
  })
}
