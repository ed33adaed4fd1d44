import type { AnswerFilter } from '../../core/learning/filter'
import type { StudentProgress } from '../../core/learning/progress'
import { call } from '../bridge'
import type { ClassRequest } from './printout'

export type Children = Pick<ClassRequest<object>, 'schoolClass' | 'students'>

/** The figures that the desk shows. A child at a time, so that no one call holds the main process up. */
export async function progressOfEach(
  { schoolClass, students }: Children,
  filter?: AnswerFilter,
): Promise<StudentProgress[]> {
  const each = students.map(({ id }) => call('progress.ofClass', { classId: schoolClass.id, studentId: id, filter }))
  return (await Promise.all(each)).flat()
}
