import { familyOf, isInTables, keyOf, operationOf, type FactKey } from '../../facts/fact'
import { learn, outlookOf, predict, type Outlook } from './predictor'
import {
  NO_HISTORY,
  type Answered,
  type Asked,
  type ChildFactState,
  type ChildState,
  type PiecesRead,
  type SchoolFactState,
} from './state'
import { asOf } from './terms'

/** A school's whole predictor, held in memory. Its size follows the children and the facts, not the answers. */
export class PredictorMemory {
  school = NO_HISTORY.school
  readonly schoolFacts = new Map<FactKey, SchoolFactState>()
  readonly children = new Map<string, { child: ChildState; facts: Map<FactKey, ChildFactState> }>()

  predict(studentId: string, asked: Asked): number {
    return predict(this.piecesOf(studentId, keyOf(asked.fact)), asked)
  }

  outlooksOf(studentId: string, facts: readonly FactKey[], now: Pick<Asked, 'timeMs' | 'day'>): Outlook[] {
    const child = asOf(this.children.get(studentId)?.child ?? NO_HISTORY.child, now.day)
    return facts.map((fact) => outlookOf({ ...this.piecesOf(studentId, fact), child }, fact, now))
  }

  learn(studentId: string, answer: Answered): void {
    // A child may name 70×3 for a result card, which says nothing of any fact that is taught.
    if (!isInTables(answer.fact)) return
    const fact = keyOf(answer.fact)
    const { school, schoolFact, child, childFact } = learn(this.piecesOf(studentId, fact), answer)
    const facts = this.children.get(studentId)?.facts ?? new Map<FactKey, ChildFactState>()
    this.school = school
    this.schoolFacts.set(fact, schoolFact)
    this.children.set(studentId, { child, facts: facts.set(fact, childFact) })
  }

  /** Forgets what the school as a whole has shown, and keeps each child's own pieces. */
  forgetSchool(): void {
    this.school = NO_HISTORY.school
    this.schoolFacts.clear()
  }

  private piecesOf(studentId: string, fact: FactKey): PiecesRead {
    const own = this.children.get(studentId)
    return {
      school: this.school,
      schoolFact: this.schoolFacts.get(fact) ?? NO_HISTORY.schoolFact,
      child: own?.child ?? NO_HISTORY.child,
      childFact: own?.facts.get(fact) ?? NO_HISTORY.childFact,
      multiplication: operationOf(fact) === 'divide' ? own?.facts.get(familyOf(fact)) : undefined,
    }
  }
}
