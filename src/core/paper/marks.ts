import { typeKey } from '../facts/typing'
import type { Response } from '../learning/answer'
import { responseTo, rightAnswerTo, type TypedQuestion } from '../learning/typed-response'
import { itemAt } from '../lists'

/** What the teacher saw beside a question. A number is what the child wrote, which arithmetic then marks. */
export type Mark = 'right' | 'wrong' | 'blank' | number

/** A sheet as it is being marked. */
export interface Marking {
  marks: Mark[]
  /** The question that was last touched, to which digits go. */
  current: number | null
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

export function letterOf(index: number): string {
  return LETTERS.charAt(index)
}

/** The place of the question that a key names, or null. */
export function indexOfLetter(key: string, count: number): number | null {
  const index = [...LETTERS.slice(0, count)].indexOf(key.toUpperCase())
  return index < 0 ? null : index
}

export function responseOnPaper(question: TypedQuestion, mark: Mark): Response {
  if (mark === 'wrong') return { ...responseTo(question, 'blank'), outcome: 'wrong' }
  return responseTo(question, mark === 'right' ? Number(rightAnswerTo(question)) : mark)
}

export function responsesOn(questions: readonly TypedQuestion[], marks: readonly Mark[]): Response[] {
  return questions.map((question, index) => responseOnPaper(question, itemAt(marks, index)))
}

export function tallyOf(responses: readonly Response[]) {
  const countOf = (wanted: Mark) => responses.filter(({ outcome }) => outcome === wanted).length
  return { right: countOf('right'), wrong: countOf('wrong'), blank: countOf('blank') }
}

export function areSameMarks(one: readonly Mark[], other: readonly Mark[]): boolean {
  return one.join() === other.join()
}

/** Once is wrong, twice is blank, and a third time is right again. */
export function touched({ marks }: Marking, index: number): Marking {
  const mark = itemAt(marks, index)
  const next = mark === 'right' ? 'wrong' : mark === 'blank' ? 'right' : 'blank'
  return { marks: marks.with(index, next), current: next === 'right' ? null : index }
}

const isMarkedWrong = (mark: Mark) => mark === 'wrong' || typeof mark === 'number'

/** Where the child stopped: at the question that was last touched, or after it if their answer to it has been typed. */
export function stoppedAt({ marks, current }: Marking): number | null {
  if (current === null) return null
  const index = marks.findIndex((mark, at) =>
    at === current ? typeof mark !== 'number' : at > current && !isMarkedWrong(mark),
  )
  return index < 0 ? null : index
}

/** For a child who got no further. Later questions that the teacher has already marked keep their marks. */
export function blankFromHere(marking: Marking): Marking {
  const first = stoppedAt(marking)
  if (first === null) return marking
  const isLeft = (mark: Mark, index: number) => index === first || (index > first && mark === 'right')
  return { marks: marking.marks.map((mark, index) => (isLeft(mark, index) ? 'blank' : mark)), current: first }
}

/** Adds a digit, or `Backspace`, to what the child wrote for the question that was last touched. */
export function typedInto(marking: Marking, key: string): Marking {
  const { marks, current } = marking
  if (current === null) return marking
  const mark = itemAt(marks, current)
  const text = typeKey(typeof mark === 'number' ? String(mark) : '', key, 'number')
  return { marks: marks.with(current, text === '' ? 'wrong' : Number(text)), current }
}
