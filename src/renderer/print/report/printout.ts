import { h } from 'vue'
import type { ReportSection } from '../../../api/settings'
import type { Operation } from '../../../core/facts/fact'
import { reportOf } from '../../../core/learning/report'
import { call } from '../../bridge'
import { useSchool } from '../../ui/stores/school'
import { useComments } from '../comments/store'
import { forHome } from '../in-language'
import { listedAs } from '../listing'
import { periodIn, periodLine, type PeriodOptions } from '../period'
import type { PlannedPage, Printout } from '../printout'
import { together } from '../sheets'
import CloserLook from './CloserLook.vue'
import DivisionReport from './DivisionReport.vue'
import type { PageProps } from './page-props'
import ReportControls from './ReportControls.vue'
import StudentReport from './StudentReport.vue'

interface Options extends PeriodOptions {
  withoutComments?: boolean
  withoutDivision?: boolean
  /** Without this, those that she last chose. */
  sections?: ReportSection[]
}

export const studentReports: Printout<Options> = {
  ...listedAs('students', 'reports'),
  scope: 'children',
  controls: ReportControls,
  async pages({ schoolClass, students, paper, options }) {
    const { id: classId, deck } = schoolClass
    const period = periodIn(options)
    const sections = options.sections ?? useSchool().settings.reportSections
    const withCauses = sections.includes('wrongAnswers')
    const comments = useComments()
    await comments.load(classId)
    const hasDivided = !options.withoutDivision && (await call('progress.hasDivided', { classId }))

    async function read(studentId: string, operation: Operation): Promise<() => PageProps> {
      const figures = await call('reports.ofChild', { classId, studentId, period, operation })
      const report = reportOf(figures, deck, figures.growth, operation)
      // There is nothing to catch up on only if the divisions are known too.
      if (operation === 'multiply' && report.isOneOfTwo && report.nextStep.kind === 'keepFresh')
        report.nextStep = (await read(studentId, 'divide'))().report.nextStep
      return () => ({ figures, report, days: periodLine(period, figures.progress.days), schoolClass, paper })
    }

    return students.flatMap(({ id, ownSet }): PlannedPage[] => {
      let reading: ReturnType<typeof read> | undefined
      const shared = () => (reading ??= read(id, 'multiply'))
      const comment = () => (options.withoutComments ? undefined : comments.saved.get(id))
      const front = {
        load: () => shared().then((props) => forHome(id, () => h(StudentReport, { ...props(), comment: comment() }))),
      }
      const back = { load: () => shared().then((props) => forHome(id, () => h(CloserLook, { ...props(), sections }))) }
      const division = {
        load: () =>
          read(id, 'divide').then((props) => forHome(id, () => h(DivisionReport, { ...props(), withCauses }))),
      }
      return together([
        front,
        ...(sections.length > 0 ? [back] : []),
        ...(hasDivided && (ownSet ?? deck).withDivision ? [division] : []),
      ])
    })
  },
}
