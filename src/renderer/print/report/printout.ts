import { h } from 'vue'
import { Problem } from '../../../api/problem'
import { call } from '../../bridge'
import CommentControls from '../comments/CommentControls.vue'
import { useComments } from '../comments/store'
import { listedAs } from '../listing'
import type { Printout } from '../printout'
import StudentReport from './StudentReport.vue'

export const studentReports: Printout<{ withoutComments?: boolean }> = {
  ...listedAs('students', 'reports'),
  scope: 'children',
  controls: CommentControls,
  async pages({ schoolClass, students, paper, options }) {
    const comments = useComments()
    await comments.load(schoolClass.id)
    return students.map(({ id: studentId }) => ({
      async load() {
        const child = { classId: schoolClass.id, studentId }
        const [[entry], [trend]] = await Promise.all([
          call('progress.ofClass', child),
          call('progress.trend', { ...child, onlySet: true }),
        ])
        if (!entry || !trend) throw new Problem('noSuchStudent')
        return () => {
          const comment = options.withoutComments ? undefined : comments.saved.get(studentId)
          return h(StudentReport, { ...entry, trend: trend.points, comment, schoolClass, paper })
        }
      },
    }))
  },
}
