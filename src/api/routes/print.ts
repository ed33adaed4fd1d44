import { z } from 'zod'
import { OPERATIONS } from '../../core/facts/fact'
import type { SchoolFigures } from '../../core/learning/school-figures'
import {
  destination,
  LONGEST_DRAFT,
  printJob,
  reportPeriod,
  type Comment,
  type Printer,
  type PrintJob,
  type ReportFigures,
} from '../printing'
import { id } from '../values'
import { enrolment, inClass, nothing, route } from './route'

export const printRoutes = {
  'print.printers': route('teacher', nothing),
  /** With no destination, the system's dialog asks for one. */
  'print.toPrinter': route('teacher', printJob.extend({ destination: destination.optional() })),
  'print.toPdf': route('teacher', z.object({ job: printJob, fileName: z.string().max(1000) })),
  /** The page that is being printed fetches its job, says how far it has got, and says when it is laid out. */
  'print.job': route('teacher', nothing),
  'print.progress': route('teacher', z.object({ share: z.number().min(0).max(1) })),
  'print.ready': route('teacher', z.object({ failure: z.string().max(1000).nullable() })),

  'reports.ofChild': route(
    'teacher',
    enrolment.extend({ period: reportPeriod, operation: z.enum(OPERATIONS).optional() }),
  ),
  /** With no class, it is for all that are in use. */
  'reports.ofSchool': route('teacher', z.object({ classId: id.nullable(), period: reportPeriod })),

  'comments.ofClass': route('teacher', inClass),
  'comments.save': route('teacher', z.object({ studentId: id, text: z.string().max(LONGEST_DRAFT) })),
}

export interface PrintOutputs {
  'print.printers': Printer[]
  'print.toPrinter': { sent: boolean }
  /** The path is null if the teacher cancelled. */
  'print.toPdf': { path: string | null }
  'print.job': PrintJob
  'reports.ofChild': ReportFigures
  'reports.ofSchool': SchoolFigures
  'comments.ofClass': Comment[]
}
