import { shallowReactive } from 'vue'
import { sameAs, type Arrival, type Lookalike } from '../../../api/lists'
import type { Place } from '../../../core/roster/list/list'

/** The same child, the same child who stays in their other class too, or a new one. */
export type Verdict = 'same' | 'both' | 'new'

interface Answers {
  recognition?: { lookalike: Lookalike; verdict: Verdict }
  isAnother?: boolean
  comesBack?: boolean
}

type Row = Arrival & Place

/** A row that is read in another way, or sent to another class, is asked about afresh. */
export const keyOfRow = ({ sheet, row, panel, given, family, classes }: Row) =>
  JSON.stringify([sheet, row, panel, given, family, classes])

/** What the teacher has said about single rows of a list. */
export function useRowAnswers() {
  const answers = shallowReactive(new Map<string, Answers>())
  const about = (row: Row): Answers => answers.get(keyOfRow(row)) ?? {}
  return {
    about,
    answer: (row: Row, changes: Answers) => void answers.set(keyOfRow(row), { ...about(row), ...changes }),
    clear: () => answers.clear(),
    /** The row as the server is to take it. */
    answered(row: Row): Row {
      const { recognition, isAnother, comesBack } = about(row)
      if (isAnother || !recognition || recognition.verdict === 'new') return { ...row, isAnother, comesBack }
      const { lookalike, verdict } = recognition
      return { ...row, comesBack, sameAs: verdict === 'both' ? { studentId: lookalike.id } : sameAs(lookalike) }
    },
  }
}
