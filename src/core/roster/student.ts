import type { FactSet } from '../facts/fact-set'
import type { TypingTime } from '../learning/speed'
import type { Avatar } from './avatars'
import { matchKey, namesakesOf, type Name } from './names'

export interface Student extends Name {
  id: string
  avatar: Avatar
  /** Null for a child who uses the class's deck. */
  ownSet: FactSet | null
  /** The most thinking time that is still quick. Null switches speed off. */
  quickMs: number | null
  /** From the warm-up, or null before it. */
  typing: TypingTime | null
}

/** All that other children see of a child. */
export type Nameplate = Pick<Student, 'id' | 'given' | 'family' | 'avatar'>

export const nameplateOf = ({ id, given, family, avatar }: Student): Nameplate => ({ id, given, family, avatar })

/** What it takes to tell a child from the others in a group. */
export type Distinction = 'given-name' | 'full-name' | 'avatar'

export function distinctionOf(student: Nameplate, group: readonly Nameplate[]): Distinction {
  const others = group.filter(({ id }) => id !== student.id)
  if (namesakesOf(student, others).length > 0) return 'avatar'
  return others.some(({ given }) => matchKey(given) === matchKey(student.given)) ? 'full-name' : 'given-name'
}

/** As a browser in the room may see them: only children who share a given name keep their family name's initial. */
export function withoutFamilyNames(group: readonly Student[]): Student[] {
  return group.map((student) => {
    const [initial = ''] = distinctionOf(student, group) === 'given-name' ? [] : student.family
    return { ...student, family: initial }
  })
}
