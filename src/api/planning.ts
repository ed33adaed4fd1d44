import { z } from 'zod'
import { CHILD_COMFORTS } from '../core/comfort'
import { LARGEST_TABLE } from '../core/facts/fact'
import { mondayOf } from '../core/learning/days'
import type { Week } from '../core/learning/weeks'
import { count, factSet, id, milliseconds } from './values'

export const week = z.object({
  monday: z.iso.date({ abort: true }).refine((day) => mondayOf(day) === day, 'not a Monday'),
  tables: z.array(count.min(2).max(LARGEST_TABLE)).max(LARGEST_TABLE),
}) satisfies z.ZodType<Week>

export interface ClassWeeks {
  thisMonday: string
  /** Those that have tables, in order. */
  weeks: Week[]
}

export interface SavedGroup {
  id: string
  name: string
  /** Those who are on the class's list now, in name order. */
  studentIds: string[]
}

/** What is left out stays as it is. */
export const childSettings = z.object({
  studentId: id,
  ownSet: factSet.nullable().optional(),
  quickMs: milliseconds.nullable().optional(),
  comforts: z.partialRecord(z.enum(CHILD_COMFORTS), z.boolean()).optional(),
})
export type ChildSettings = z.output<typeof childSettings>
