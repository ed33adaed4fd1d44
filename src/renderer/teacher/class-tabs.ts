import type { RouteRecordSingleView } from 'vue-router'

type Load = NonNullable<RouteRecordSingleView['component']>

/** `filter` shows the filter above a page of Progress. `rows` also hands it the prop `rows`: every child's figures. */
type Reads = 'filter' | 'rows'

const page = (name: string, path: string, component: Load, reads?: Reads) => ({
  name,
  path,
  component,
  meta: { reads },
})

/** A class's tabs, and the pages of each. A page takes the prop `schoolClass`, and is labelled `desk.pages.NAME`. */
export const CLASS_TABS = {
  progress: [
    page('progress', '', () => import('./tables/TablesPage.vue'), 'rows'),
    page('grid', 'grid', () => import('./results/GlancePage.vue'), 'rows'),
    page('checks', 'checks', () => import('./checks/ChecksPage.vue')),
    page('fluency', 'fluency', () => import('./fluency/FluencyPage.vue')),
    page('matrix', 'matrix', () => import('./results/MatrixPage.vue'), 'rows'),
    page('causes', 'causes', () => import('./results/CausesPage.vue'), 'rows'),
    page('trend', 'trend', () => import('./results/TrendPage.vue'), 'filter'),
    page('occasions', 'record', () => import('./record/OccasionsPage.vue'), 'filter'),
  ],
  plan: [
    page('tomorrow', 'tomorrow', () => import('./tomorrow/TomorrowPage.vue')),
    page('weeks', 'weeks', () => import('./weeks/WeeksPage.vue')),
    page('groups', 'groups', () => import('./groups/GroupsPage.vue')),
    page('deck', 'deck', () => import('./DeckPage.vue')),
    page('station-setup', 'station', () => import('./station/StationPage.vue')),
  ],
  children: [page('roster', 'students', () => import('./RosterPage.vue'))],
  print: [
    page('reports', 'reports', () => import('./ReportsPage.vue')),
    page('paper', 'paper', () => import('./paper/PaperPage.vue')),
  ],
  settings: [
    page('learning', 'learning', () => import('./LearningPage.vue')),
    page('comfort', 'comfort', () => import('./station/ComfortPage.vue')),
    page('languages', 'languages', () => import('./languages/LanguagesPage.vue')),
  ],
}
