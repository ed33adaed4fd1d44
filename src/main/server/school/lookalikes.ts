import type { Lookalike } from '../../../api/lists'
import { likeness } from '../../../core/backups/likeness'
import { fullName, MOST_AT_ONCE, type Name } from '../../../core/roster/names'
import { plainKey, plainWords } from '../../../core/roster/plain-name'
import { nameplateOf, type Student } from '../../../core/roster/student'
import type { Store } from '../database/store'
import { listClasses, type ClassDetails } from './classes'
import { otherNameFinder } from './other-names'
import { studentsOf } from './students'

interface ListRow {
  name: Name
  /** The children on the books whom it has matched. */
  studentIds: string[]
  /** It would add a child, and she has not said that it is another. */
  isOpen: boolean
  /** Those of its classes that exist. */
  classIds: string[]
}

/** A child in one class, whom no row has matched. */
interface Candidate {
  student: Student
  details: ClassDetails
  isListed: boolean
}

const wordsIn = (name: Name) => plainWords(fullName(name))

/** As "Kuba Nowak" and "Jakub Nowak", or a child whose family name has changed. */
function isSimilar(one: Name, other: Name): boolean {
  const share = (half: keyof Name) =>
    one[half] !== '' && plainWords(one[half]).join() === plainWords(other[half]).join()
  return share('family') || share('given') || likeness(one, other, wordsIn) > 0
}

/** For each row that would add a child, the child on the books whom it may be. Each is offered to one row at most. */
export function lookalikesFor(store: Store, rows: readonly ListRow[]): (Lookalike | undefined)[] {
  if (!rows.some(({ isOpen }) => isOpen)) return []
  const matched = new Set(rows.flatMap(({ studentIds }) => studentIds))
  const everyone = listClasses(store)
    .filter(({ isSample }) => !isSample)
    .flatMap((details) =>
      (['listed', 'removed'] as const).flatMap((status) =>
        studentsOf(store, details.id, status).map((student) => ({ student, details, isListed: status === 'listed' })),
      ),
    )
  const canLeave = ({ isListed, details }: Candidate) => isListed && !details.isArchived
  const candidates = everyone
    .filter(({ student }) => !matched.has(student.id))
    .sort((one, other) => Number(canLeave(other)) - Number(canLeave(one)))
  const byName = Map.groupBy(candidates, ({ student }) => plainKey(student))
  const byId = Map.groupBy(candidates, ({ student }) => student.id)
  const byClass = Map.groupBy(candidates, ({ details }) => details.id)
  const [formerly, confirmedAs] = [otherNameFinder(store, 'former'), otherNameFinder(store, 'confirmed')]
  const withIds = (ids: string[]) => ids.flatMap((id) => byId.get(id) ?? [])

  // Only beside the rest of the class does a missing child suggest a changed name. One typed in alone may be a twin.
  const listedAgain = new Set(
    [
      ...Map.groupBy(
        everyone.filter(({ isListed }) => isListed),
        ({ details }) => details.id,
      ),
    ]
      .filter(([, children]) => children.length <= MOST_AT_ONCE)
      .filter(([, children]) => children.filter(({ student }) => matched.has(student.id)).length >= children.length / 2)
      .map(([id]) => id),
  )

  const found: (Lookalike | undefined)[] = []
  const offered = new Set<string>()
  function offer(reason: Lookalike['reason'], search: (row: ListRow) => Candidate[]): void {
    rows.forEach((row, index) => {
      if (!row.isOpen || found[index]) return
      const isElsewhere = ({ details }: Candidate) => !row.classIds.includes(details.id)
      const free = search(row).filter(
        (one) => !offered.has(one.student.id) && isElsewhere(one) === (reason === 'otherClass'),
      )
      const [first] = free
      if (!first) return
      const { student, details } = first
      const isOnlyOne = free.every((other) => other.student.id === student.id)
      // The list has the rest of the old class, and the child is no longer in it.
      const hasLeft = canLeave(first) && listedAgain.has(details.id)
      offered.add(student.id)
      found[index] = {
        ...nameplateOf(student),
        reason,
        ...(isElsewhere(first) && {
          from: { classId: details.id, className: details.name, canLeave: canLeave(first) },
        }),
        isSure: isOnlyOne && (reason === 'otherClass' ? hasLeft : reason !== 'similar'),
      }
    })
  }
  const ofClasses = (classIds: string[]) => classIds.flatMap((id) => byClass.get(id) ?? [])

  offer('spelling', ({ name }) => byName.get(plainKey(name)) ?? [])
  offer('formerName', ({ name }) => withIds(formerly(name)))
  offer('otherClass', ({ name }) => {
    const namesakes = [...(byName.get(plainKey(name)) ?? []), ...withIds([...confirmedAs(name), ...formerly(name)])]
    // Two classes may well have a Sam each.
    return namesakes.filter(({ details }) => name.family || listedAgain.has(details.id))
  })
  offer('similar', ({ name }) => byName.get(plainKey({ given: name.family, family: name.given })) ?? [])
  offer('similar', ({ name, classIds }) =>
    ofClasses(classIds.filter((id) => listedAgain.has(id))).filter(
      ({ student, isListed }) => isListed && isSimilar(name, student),
    ),
  )
  return found
}
