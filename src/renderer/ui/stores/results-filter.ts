import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import { NO_FILTER, type AnswerFilter } from '../../../core/learning/filter'

/** What the teacher has narrowed each class's results to. It lasts until the app closes. */
export const useResultsFilter = defineStore('results-filter', () => {
  const filters = shallowReactive(new Map<string, AnswerFilter>())
  const filterOf = (classId: string) => filters.get(classId) ?? NO_FILTER
  return {
    filterOf,
    /** Division is a view of its own, and no narrower than multiplication. */
    isNarrowed: (classId: string) =>
      Object.values({ ...filterOf(classId), operation: null }).some((value) => value !== null),
    narrow: (classId: string, changes: Partial<AnswerFilter>) =>
      void filters.set(classId, { ...filterOf(classId), ...changes }),
  }
})
