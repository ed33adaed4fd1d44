import { MARKS } from '../../ui/progress/marks'

/** The desk's marks, with an empty circle in place of its warning triangle. A fact goes from empty, to half, to a tick. */
export const FAMILY_MARKS = {
  ...MARKS,
  'needs-work': { d: 'm-5.4 0a5.4 5.4 0 0 0 10.8 0a5.4 5.4 0 0 0-10.8 0', fill: 'none', 'stroke-width': 1.5 },
}

export type FamilyMark = keyof typeof FAMILY_MARKS
