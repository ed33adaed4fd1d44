import { h } from 'vue'
import { inPagesOf } from '../../../core/paper/paginate'
import { t } from '../../locales'
import type { Printout } from '../printout'
import GuideSheet from './GuideSheet.vue'
import TallySheet from './TallySheet.vue'

export const firstLesson: Printout = {
  kind: 'firstLesson',
  title: () => t('firstLesson.title'),
  shelf: { group: 'teacher', about: () => t('firstLesson.about') },
  scope: 'none',
  pages: ({ paper }) => [() => h(GuideSheet, { paper })],
}

const ROWS_ON_A_PAGE = 36

const tally: Printout = {
  kind: 'showMeTally',
  title: () => t('lesson.tally.title'),
  shelf: { group: 'teacher', about: () => t('lesson.tally.about') },
  scope: 'class',
  pages: ({ paper, schoolClass, students }) =>
    inPagesOf(ROWS_ON_A_PAGE, students).map((rows) => () => h(TallySheet, { paper, schoolClass, rows })),
}

export const lessonPrintouts = [firstLesson, tally]
