import { h } from 'vue'
import type { PrintedSet, SheetOrder } from '../../../api/paper'
import { inPagesOf } from '../../../core/paper/paginate'
import { DEFAULT_QUESTION_COUNT, type QUESTION_COUNTS } from '../../../core/paper/questions'
import { call } from '../../bridge'
import { t } from '../../locales'
import { newSeed } from '../../ui/seed'
import type { ClassRequest, PlannedPage, Printout } from '../printout'
import { together } from '../sheets'
import AnswerKey from './AnswerKey.vue'
import WorkSheet from './WorkSheet.vue'

export const PARTS = ['both', 'sheets', 'key'] as const

export interface Layout {
  parts: (typeof PARTS)[number]
  /** A shared sheet is printed once, with no name, for the photocopier. */
  isOneCopy: boolean
}

export type Recipe = Omit<SheetOrder, 'classId' | 'studentIds'>

/** Sheets that are yet to be made, or a set that was made before. */
type Options = Layout & ({ recipe: Recipe } | { setId: string; isNew?: boolean })

/** Rows of three, by the number of questions, that fit Letter as well as A4. */
const KEYS_A_PAGE: Record<number, number> = { 10: 18, 16: 12, 20: 12, 26: 9 } satisfies Record<
  (typeof QUESTION_COUNTS)[number],
  number
>

export function usualLayout(): Layout {
  return { parts: 'both', isOneCopy: false }
}

export function usualRecipe(): Recipe {
  return { isShared: false, count: DEFAULT_QUESTION_COUNT, focus: [], withMissingNumbers: false, seed: newSeed() }
}

function orderOf({ schoolClass, students }: ClassRequest<Options>, recipe: Recipe): SheetOrder {
  return { ...recipe, classId: schoolClass.id, studentIds: students.map(({ id }) => id) }
}

function pagesOf({ code, isShared, sheets: all }: PrintedSet, request: ClassRequest<Options>): PlannedPage[] {
  const { paper, schoolClass, students, options } = request
  const sheets = all.filter(({ student }) => students.some(({ id }) => id === student.id))
  const [first] = sheets
  if (!first) return []

  const copies = isShared && options.isOneCopy ? [{ code, questions: first.questions, student: undefined }] : sheets
  const forChildren = copies.map(({ code, questions, student }) => {
    return () => h(WorkSheet, { paper, schoolClass, code, questions, student })
  })
  const keyPages = isShared ? [[first]] : inPagesOf(KEYS_A_PAGE[first.questions.length] ?? 1, sheets)
  const key = keyPages.map((onPage, index) => {
    const pageLabel = t('report.page', { page: index + 1, pages: keyPages.length })
    return () => h(AnswerKey, { paper, schoolClass, code, isShared, sheets: onPage, pageLabel })
  })
  return { both: [...forChildren, ...together(key)], sheets: forChildren, key: together(key) }[options.parts]
}

export const worksheets: Printout<Options> = {
  kind: 'worksheets',
  scope: 'children',
  title: () => t('worksheet.title'),
  shelf: { group: 'practice', about: () => t('worksheet.about'), route: 'paper' },
  defaults: () => ({ ...usualLayout(), recipe: usualRecipe() }),
  async pages(request) {
    const { options } = request
    const set = await ('recipe' in options
      ? call('paper.preview', orderOf(request, options.recipe))
      : call('paper.set', { setId: options.setId }))
    return pagesOf(set, request)
  },
  async beforePrinting(request) {
    if (!('recipe' in request.options)) return request.options
    const { recipe, ...layout } = request.options
    return { ...layout, ...(await call('paper.make', orderOf(request, recipe))) }
  },
  async whenNotPrinted(options) {
    if ('setId' in options && options.isNew) await call('paper.putAway', { setId: options.setId, isPutAway: true })
  },
}
