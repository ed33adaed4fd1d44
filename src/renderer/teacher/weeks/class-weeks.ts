import { computed, shallowRef, watchEffect } from 'vue'
import type { Week } from '../../../core/learning/weeks'
import { call } from '../../bridge'
import { useLoaded } from '../../ui/loaded'
import { useNotices } from '../../ui/stores/notices'

/** A class's weeks. A change shows at once, so that a quick second click builds on the first. */
export function useWeeks(classId: () => string, onSaved?: () => void) {
  const stored = useLoaded(() => call('weeks.list', { classId: classId() }))
  const weeks = shallowRef<Week[]>([])
  watchEffect(() => (weeks.value = stored.value?.weeks ?? []))

  const tablesOf = (monday: string) => weeks.value.find((week) => week.monday === monday)?.tables ?? []

  async function set(changes: Week[]) {
    const before = weeks.value
    const others = before.filter(({ monday }) => !changes.some((one) => one.monday === monday))
    weeks.value = [
      ...others,
      ...changes.flatMap(({ monday, tables }) =>
        tables.length > 0 ? { monday, tables: tables.toSorted((a, b) => a - b) } : [],
      ),
    ]
    try {
      await call('weeks.set', { classId: classId(), weeks: changes })
    } catch (error) {
      weeks.value = before
      throw error
    }
    onSaved?.()
  }

  async function setWithUndo(changes: Week[], news: string) {
    const before = changes.map(({ monday }) => ({ monday, tables: tablesOf(monday) }))
    await set(changes)
    useNotices().tell(news, () => set(before))
  }

  return { weeks, thisMonday: computed(() => stored.value?.thisMonday), tablesOf, set, setWithUndo }
}
