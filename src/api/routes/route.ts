import { z } from 'zod'
import { id } from '../values'

/** `play` routes serve the children's screens. Results, rosters and printing are the teacher's. */
export type Access = 'play' | 'teacher'

export function route<Who extends Access, Schema extends z.ZodType>(access: Who, input: Schema) {
  return { access, input }
}

export const nothing = z.undefined()
export const inClass = z.object({ classId: id })
export const enrolment = z.object({ classId: id, studentId: id })
