import { computed, inject, provide, shallowRef, type InjectionKey } from 'vue'
import type { AnswersQuery } from '../../../api/desk'
import type { SchoolClass } from '../../../api/records'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { fullLabel, shortLabel } from '../../locales/format'
import type { Finding } from '../../ui/progress/cause-wording'
import { useResultsFilter } from '../../ui/stores/results-filter'

function contextOf(schoolClass: () => SchoolClass | undefined) {
  const filters = useResultsFilter()
  const students = computed(() => schoolClass()?.students ?? [])
  const filter = computed(() => filters.filterOf(schoolClass()?.id ?? ''))
  const opened = shallowRef<{ title: string; query: AnswersQuery; note?: string } | null>(null)
  const shortName = (student: Student) => shortLabel(student, students.value)

  /** Lists the answers behind a figure: by default the whole class's, through the filter on screen. */
  function showAnswers(title: string, query: Partial<AnswersQuery>, note?: string) {
    opened.value = {
      title,
      note,
      query: { studentIds: students.value.map(({ id }) => id), filter: filter.value, ...query },
    }
  }

  return {
    students,
    filter,
    isDividing: computed(() => filter.value.operation === 'divide'),
    isFiltered: computed(() => filters.isNarrowed(schoolClass()?.id ?? '')),
    opened,
    studentsWith: (ids: readonly string[]) => students.value.filter(({ id }) => ids.includes(id)),
    shortName,
    fullName: (student: Student) => fullLabel(student, students.value),
    showAnswers,
    showFinding: (student: Student, { text, query }: Omit<Finding, 'help'>) =>
      showAnswers(t('history.title', { name: shortName(student), what: text }), { ...query, studentIds: [student.id] }),
  }
}

type DeskContext = ReturnType<typeof contextOf>
const KEY: InjectionKey<DeskContext> = Symbol('desk')

/** Gives all of a class's pages its names, its filter, and one way to open a figure. */
export function provideDesk(schoolClass: () => SchoolClass | undefined): DeskContext {
  const context = contextOf(schoolClass)
  provide(KEY, context)
  return context
}

export function useDesk(): DeskContext {
  const context = inject(KEY)
  if (!context) throw new Error('this page is not inside a class')
  return context
}
