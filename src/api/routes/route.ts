import { z } from 'zod'
import { id } from '../values'

/**
 * Who may call a route.
 * - `guest`: any browser in the room.
 * - `seated`: a browser that has seated children, for those children only, and the app's own window.
 * - `play`: the app's own window, even while it is locked.
 * - `teacher`: the same once it is unlocked.
 * - `command`: a command with the PIN. Only these name paths. A command may call all that the window may.
 */
export type Audience = 'guest' | 'seated' | 'play' | 'teacher' | 'command'

export function route<Who extends Audience, Schema extends z.ZodType>(audience: Who, input: Schema) {
  return { audience, input }
}

export const nothing = z.undefined()
export const inClass = z.object({ classId: id })
export const enrolment = z.object({ classId: id, studentId: id })
export const path = z.string()
