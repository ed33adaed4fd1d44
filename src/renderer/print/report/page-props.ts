import type { ReportFigures } from '../../../api/printing'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import type { Report } from '../../../core/learning/report'

/** What the pages of a child's report are drawn from. */
export interface PageProps {
  figures: ReportFigures
  report: Report
  /** The period, in words. */
  days: string
  schoolClass: SchoolClass
  paper: Paper
}
