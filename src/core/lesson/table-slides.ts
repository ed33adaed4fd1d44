import { range } from '../lists'

export const TABLE_LOOKS = ['whole', 'stick'] as const
export type TableLook = (typeof TABLE_LOOKS)[number]

/** How a multiple on the stick is reached from those that are on it already. The numbers are lots of the table. */
export type Link =
  { name: 'one' | 'ten' } | { name: 'double' | 'half'; of: number } | { name: 'plus' | 'minus'; of: number; by: number }

export interface TableSlide {
  look: TableLook
  table: number
  /** The largest number of lots. */
  upTo: number
  /** The numbers of lots whose results are on show. */
  shown: number[]
  /** While the stick is being built: the place that the class is working out, or has just been told. */
  focus: { lots: number; link: Link } | null
  /** What the class does. */
  task: 'read' | 'build' | 'gaps' | 'memory'
}

/** Each follows from earlier ones by doubling, halving or a small step. */
const STICK_ORDER: [number, Link][] = [
  [1, { name: 'one' }],
  [10, { name: 'ten' }],
  [2, { name: 'double', of: 1 }],
  [4, { name: 'double', of: 2 }],
  [8, { name: 'double', of: 4 }],
  [5, { name: 'half', of: 10 }],
  [3, { name: 'plus', of: 2, by: 1 }],
  [6, { name: 'double', of: 3 }],
  [9, { name: 'minus', of: 10, by: 1 }],
  [7, { name: 'plus', of: 5, by: 2 }],
  [11, { name: 'plus', of: 10, by: 1 }],
  [12, { name: 'double', of: 6 }],
]

/** The results that the others are worked out from, which are the last to be covered. */
const ANCHORS = [1, 2, 5, 10]

/** The stick is first built, a question and its answer at a time. Both looks end with the class saying it from memory. */
export function tableSlidesOf(look: TableLook, table: number, upTo: number): TableSlide[] {
  const slide = (task: TableSlide['task'], shown: number[], focus: TableSlide['focus'] = null) => ({
    look,
    table,
    upTo,
    shown,
    focus,
    task,
  })
  const order = look === 'stick' ? STICK_ORDER.filter(([lots]) => lots <= upTo) : []
  const built = (count: number) => order.slice(0, count).map(([lots]) => lots)
  return [
    ...order.flatMap(([lots, link], index) =>
      [index, index + 1].map((count) => slide('build', built(count), { lots, link })),
    ),
    slide('read', range(1, upTo)),
    slide('gaps', ANCHORS),
    slide('memory', []),
  ]
}
