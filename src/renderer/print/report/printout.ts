import { h } from 'vue'
import type { ReportSection } from '../../../api/settings'
import { reportOf } from '../../../core/learning/report'
import { call } from '../../bridge'
import { useSchool } from '../../ui/stores/school'
import { useComments } from '../comments/store'
import { forHome } from '../in-language'
import { listedAs } from '../listing'
import { periodIn, periodLine, type PeriodOptions } from '../period'
import type { PlannedPage, Printout } from '../printout'
import CloserLook from './CloserLook.vue'
import ReportControls from './ReportControls.vue'
import StudentReport from './StudentReport.vue'

interface Options extends PeriodOptions {
  withoutComments?: boolean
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
    const comments = useComments()
    await comments.load(classId)

    async function read(studentId: string) {
      const figures = await call('reports.ofChild', { classId, studentId, period })
      const report = reportOf(figures, deck, figures.growth)
      return () => ({ figures, report, days: periodLine(period, figures.progress.days), schoolClass, paper })
    }

    return students.flatMap(({ id }): PlannedPage[] => {
      let reading: ReturnType<typeof read> | undefined
      const shared = () => (reading ??= read(id))
      const comment = () => (options.withoutComments ? undefined : comments.saved.get(id))
      const front = {
        load: () => shared().then((props) => forHome(id, () => h(StudentReport, { ...props(), comment: comment() }))),
      }
      const back = { load: () => shared().then((props) => forHome(id, () => h(CloserLook, { ...props(), sections }))) }
      return sections.length > 0 ? [front, back] : [front]
    })
  },
}
