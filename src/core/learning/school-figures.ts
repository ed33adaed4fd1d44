import { QUESTION_COUNT } from './tables-check'
import { sumOf } from '../lists'
import { WHOLE_TABLES } from './achievements'

/** What one child adds to the head's page. */
export interface ChildStanding {
  tables: number[]
  tableCountBefore: number
  /** Of the period's checks that count, oldest first. */
  checkScores: number[]
  isPractising: boolean
}

/** Of a class or the whole school. Means are to one decimal, and null where they would be of nobody. */
export interface GroupFigures {
  childCount: number
  meanTables: number | null
  tablesChange: number | null
  /** For each of `WHOLE_TABLES`, the children who know it. */
  knowCounts: number[]
  satCount: number
  checkMean: number | null
  fullMarksCount: number
  /** The children with two or more checks, and their mean gain from the first to the latest. */
  satAgainCount: number
  checkChange: number | null
  practisingCount: number
}

/** It names no child. */
export interface SchoolFigures {
  classes: (GroupFigures & { classId: string; name: string })[]
  /** A child who is in two classes counts once. */
  whole: GroupFigures
  /** The last day of the week in which practice is counted. */
  lastDay: string
  isSample: boolean
}

function meanOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number | null {
  return items.length > 0 ? Math.round((10 * sumOf(items, valueOf)) / items.length) / 10 : null
}

export function groupFiguresOf(children: readonly ChildStanding[]): GroupFigures {
  const sat = children.flatMap(({ checkScores: [first, ...later] }) =>
    first === undefined ? [] : { first, latest: later.at(-1) ?? first, isAgain: later.length > 0 },
  )
  const satAgain = sat.filter(({ isAgain }) => isAgain)
  return {
    childCount: children.length,
    meanTables: meanOf(children, ({ tables }) => tables.length),
    tablesChange: meanOf(children, ({ tables, tableCountBefore }) => tables.length - tableCountBefore),
    knowCounts: WHOLE_TABLES.map((table) => children.filter(({ tables }) => tables.includes(table)).length),
    satCount: sat.length,
    checkMean: meanOf(sat, ({ latest }) => latest),
    fullMarksCount: sat.filter(({ latest }) => latest === QUESTION_COUNT).length,
    satAgainCount: satAgain.length,
    checkChange: meanOf(satAgain, ({ first, latest }) => latest - first),
    practisingCount: children.filter(({ isPractising }) => isPractising).length,
  }
}
