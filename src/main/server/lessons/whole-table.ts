import type { Lesson, Scene } from '../../../api/lessons'
import { LARGEST_TABLE } from '../../../core/facts/fact'
import { tableSlidesOf, type TableLook } from '../../../core/lesson/table-slides'
import type { Store } from '../database/store'
import { recordHelp } from '../record/help'
import { getClass } from '../school/classes'
import { presentIn } from './lessons'

/** The place that Teach has reached in a whole table or a counting stick. */
export interface TablePlace {
  look: TableLook
  table: number
  index: number
}

const SHORTEST = 10

export function tableScene(
  store: Store,
  { classId }: Lesson,
  place: TablePlace,
): Extract<Scene, { name: 'table' }> | null {
  const { look, table, index } = place
  const upTo = Math.max(table, getClass(store, classId).deck.upTo) > SHORTEST ? LARGEST_TABLE : SHORTEST
  const slides = tableSlidesOf(look, table, upTo)
  const slide = slides[index]
  return slide ? { name: 'table', slide, number: index + 1, count: slides.length } : null
}

/** Every result on show is help for everyone there. False if the place is past the last slide. */
export function showTable(store: Store, lesson: Lesson, place: TablePlace): boolean {
  const scene = tableScene(store, lesson, place)
  const facts = scene?.slide.shown.map((lots) => ({ a: lots, b: place.table })) ?? []
  recordHelp(store, lesson.classId, presentIn(store, lesson), facts)
  return scene !== null
}
