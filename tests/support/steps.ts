import { randomUUID } from 'node:crypto'
import { factOf } from '../../src/core/facts/fact'
import { recallOf, responseTo } from '../../src/core/learning/typed-response'

/** The input of `sittings.saveStep` for one typed answer, such as `7x8=54`, or `7d8=9` for 56 ÷ 7. A miss is followed by its correction. */
export function stepOf(classId, studentId, text, { id = randomUUID(), number = 1, check = null } = {}) {
  const [fact, typed] = text.split('=')
  const response = responseTo(recallOf(factOf(fact)), Number(typed))
  return {
    sitting: { id, classId, studentId, activity: check ? 'check' : 'practice', check },
    number,
    isLast: false,
    evidence: {
      responses: [{ ...response, studentId, firstKeyMs: 2000 }],
      help: response.outcome === 'right' ? [] : [{ studentId, kind: 'correction', fact: response.fact }],
    },
  }
}

/** A sitting of practice in one step. */
export function practiceOf(classId, studentId, evidence) {
  const sitting = { id: randomUUID(), classId, studentId, activity: 'practice', check: null }
  return { sitting, number: 1, isLast: false, evidence }
}
