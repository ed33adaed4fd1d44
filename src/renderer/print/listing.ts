import { t } from '../locales'
import type { PRINTOUT_GROUPS } from './printout'

/** The name and the card of one of this folder's printouts. */
export function listedAs(kind: string, group: (typeof PRINTOUT_GROUPS)[number]) {
  return {
    kind,
    title: () => t(`reports.kinds.${kind}.title`),
    shelf: { group, about: () => t(`reports.kinds.${kind}.about`) },
  }
}
