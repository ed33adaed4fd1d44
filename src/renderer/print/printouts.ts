import { h } from 'vue'
import { t } from '../locales'
import { effortCertificates, tableCertificates } from './certificates/printouts'
import { homeNotes } from './home/printout'
import { classOverview } from './overview/printout'
import PaperSheet from './PaperSheet.vue'
import type { Printout } from './printout'
import { studentReports } from './report/printout'

/** What the speed of the others is measured against. It is on no shelf. */
const plainText: Printout<{ texts: string[] }> = {
  kind: 'plainText',
  scope: 'none',
  title: () => t('app.name'),
  pages: ({ paper, options }) => options.texts.map((text) => () => h(PaperSheet, { paper, bare: true }, () => text)),
}

export const printouts = [studentReports, classOverview, homeNotes, tableCertificates, effortCertificates, plainText]
