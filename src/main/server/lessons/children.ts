import type { Lesson } from '../../../api/lessons'
import type { FactKey } from '../../../core/facts/fact'
import type { FactKnowledge } from '../../../core/learning/practice/knowledge'
import { getClass } from '../school/classes'
import { knowledgeOf } from '../figures/knowledge'
import { presentIn } from './lessons'
import type { Store } from '../database/store'
import { factsToAsk } from '../school/students'

/** For each child who is there and has any facts, a way to read what they know. A turn needs only one child's. */
export function knownOfPresent(store: Store, lesson: Lesson): Map<string, () => FactKnowledge[]> {
  const { deck } = getClass(store, lesson.classId)
  return new Map(
    presentIn(store, lesson).flatMap((student) => {
      const facts = factsToAsk(student, deck)
      return facts.length > 0 ? [[student.id, () => knowledgeOf(store, student.id, facts)]] : []
    }),
  )
}

export function helpedWith(store: Store, studentId: string, day: string): FactKey[] {
  return store
    .all<{ fact: FactKey }>('SELECT DISTINCT fact FROM dated_help WHERE student_id = ? AND day = ?', studentId, day)
    .map(({ fact }) => fact)
}
