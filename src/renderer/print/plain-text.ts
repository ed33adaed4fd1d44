import { h } from 'vue'
import { t } from '../locales'
import PaperSheet from './PaperSheet.vue'
import type { Printout } from './printout'

/** What the speed of the others is measured against. It is on no shelf. */
export const plainText: Printout<{ texts: string[] }> = {
  kind: 'plainText',
  scope: 'none',
  title: () => t('app.name'),
  pages: ({ paper, options }) => options.texts.map((text) => () => h(PaperSheet, { paper, bare: true }, () => text)),
}
