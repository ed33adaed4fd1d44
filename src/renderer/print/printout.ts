import type { Component, VNode } from 'vue'
import type { LocationQuery } from 'vue-router'
import type { PrintJob } from '../../api/printing'
import { Problem } from '../../api/problem'
import type { SchoolClass } from '../../api/records'
import type { Paper } from '../../api/settings'
import type { Student } from '../../core/roster/student'
import { loadFonts } from '../ui/text-width'

/** Draws exactly one `PaperSheet`. It is a function so that a preview need draw only the pages in sight. */
export type Page = () => VNode

/** A page whose figures are slow to work out, so that they too are fetched only when it is needed. */
export type PlannedPage = Page | { load: () => Promise<Page>; follows?: boolean }

export async function loaded(page: PlannedPage): Promise<Page> {
  return 'load' in page ? page.load() : page
}

/** The shelves of the Print tab, in order. */
export const PRINTOUT_GROUPS = ['reports', 'home', 'games', 'practice', 'teacher'] as const

export interface PrintRequest<Options> {
  paper: Paper
  /** Plain JSON, since they travel to the window that prints. */
  options: Options
}

export interface ClassRequest<Options> extends PrintRequest<Options> {
  schoolClass: SchoolClass
  /** The chosen children, in name order. */
  students: Student[]
}

interface Described<Options> {
  /** Its name in a job, and in the address of the Print tab. */
  kind: string
  title: () => string
  /** Its place in the Print tab, with a sentence for its card. Without this it is printed only from its own page. */
  shelf?: {
    group: (typeof PRINTOUT_GROUPS)[number]
    about: () => string
    /** The name of the class's page that the card leads to, for a printout that has its own. */
    route?: string
  }
  isLandscape?: boolean
  /** The options that the Print tab starts with. */
  defaults?: (schoolClass: SchoolClass, query: LocationQuery) => Options
  /** Edits the options by `v-model`. It is also given `schoolClass` and `students`. */
  controls?: Component
  /** Says why there are no pages. */
  whenEmpty?: () => string
  /** Takes back what `beforePrinting` stored, if the job was cancelled or failed. */
  whenNotPrinted?(options: Options): Promise<void>
}

interface Making<Request, Options> {
  /** Runs for the preview, and again in the window that prints. So it stores nothing, and takes any seed as an option. */
  pages(request: Request): PlannedPage[] | Promise<PlannedPage[]>
  /** Runs once as Print or Save is pressed, and gives the options to print with. */
  beforePrinting?(request: Request): Promise<Options>
}

/** Something that can be printed. A folder of the renderer lists its own as `printouts` in its `printouts.ts`. */
export type Printout<Options extends object = object> = Described<Options> &
  (
    | ({ scope: 'children' | 'class' } & Making<ClassRequest<Options>, Options>)
    | ({ scope: 'none' } & Making<PrintRequest<Options>, Options>)
  )

/** The printout's own steps, with the class and the children that a job names. */
export function stepsOf(printout: Printout, job: PrintJob, schoolClass: SchoolClass | undefined) {
  const withRequest = <Request>(making: Making<Request, object>, request: Request) => ({
    // Pages are planned by measuring their text.
    pages: () => loadFonts().then(() => making.pages(request)),
    optionsToPrint: async () => (await making.beforePrinting?.(request)) ?? job.options,
  })
  const { paper, options, studentIds } = job
  if (printout.scope === 'none') return withRequest(printout, { paper, options })
  if (!schoolClass) throw new Problem('noSuchClass')
  const students = schoolClass.students.filter(({ id }) => studentIds?.includes(id) ?? true)
  return withRequest(printout, { paper, options, schoolClass, students })
}

export function jobOf(printout: Printout, details: Omit<PrintJob, 'kind' | 'isLandscape'>): PrintJob {
  return { ...details, kind: printout.kind, isLandscape: printout.isLandscape ?? false }
}
