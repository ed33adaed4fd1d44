import { h } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { during } from '../../../core/learning/growth'
import type { StudentProgress } from '../../../core/learning/progress'
import { classTrendOf } from '../../../core/learning/trend'
import { call } from '../../bridge'
import { t } from '../../locales'
import { fullLabel } from '../../locales/format'
import { progressOfEach } from '../figures'
import { listedAs } from '../listing'
import { periodIn, type PeriodOptions } from '../period'
import PeriodChoice from '../PeriodChoice.vue'
import type { Printout } from '../printout'
import { together } from '../sheets'
import { linesOf } from '../text-fit'
import ClassAtAGlance from './ClassAtAGlance.vue'
import ClassList from './ClassList.vue'
import ClassOverview from './ClassOverview.vue'

/** In millimetres. A row grows only for a name that takes more than one line. */
const LIST_HEIGHT: Record<Paper, number> = { a4: 216, letter: 198 }
const [LEAST_ROW, ROW_PADDING, LINE] = [8.8, 2.3, 3.7]
const NAME_COLUMN = { widthMm: 29, points: 9, weight: 'bold' } as const

function listPagesOf(entries: StudentProgress[], { students }: SchoolClass, paper: Paper): StudentProgress[][] {
  const pages: StudentProgress[][] = []
  let roomLeft = 0
  for (const entry of entries) {
    const lines = linesOf(fullLabel(entry.student, students), NAME_COLUMN)
    const height = Math.max(LEAST_ROW, ROW_PADDING + lines * LINE)
    if (height > roomLeft) {
      pages.push([])
      roomLeft = LIST_HEIGHT[paper]
    }
    pages.at(-1)?.push(entry)
    roomLeft -= height
  }
  return pages
}

export const classOverview: Printout<PeriodOptions> = {
  ...listedAs('class', 'reports'),
  scope: 'class',
  controls: PeriodChoice,
  async pages(request) {
    const { schoolClass, paper } = request
    const period = periodIn(request.options)
    const [entries, trends] = await Promise.all([
      progressOfEach(request, during(period)),
      call('progress.trend', { classId: schoolClass.id, studentId: null, filter: during(period) }),
    ])
    const trend = classTrendOf(trends.map(({ points }) => points))
    const contents = [
      () => h(ClassAtAGlance, { entries, trend }),
      ...listPagesOf(entries, schoolClass, paper).map((rows) => () => h(ClassList, { rows, schoolClass })),
    ]
    const pages = contents.map((content, index) => {
      const pageLabel = t('report.page', { page: index + 1, pages: contents.length })
      return () => h(ClassOverview, { entries, period, schoolClass, paper, pageLabel }, content)
    })
    return together(pages)
  },
}
