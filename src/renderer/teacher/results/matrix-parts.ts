import { computed, onScopeDispose, ref, watch, type Ref } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { inPagesOf } from '../../../core/paper/paginate'

const NAMES_PX = 112
/** With only a mouse, the usual deck still fits a laptop's screen whole. */
const NARROWEST_COLUMN_PX = matchMedia('(any-pointer: coarse)').matches ? 24 : 20

/** Cuts the matrix's columns into equal parts that fit `frame`. */
export function useMatrixParts(facts: Ref<FactKey[]>, frame: Readonly<Ref<HTMLElement | null>>) {
  const widthPx = ref(innerWidth)
  const observer = new ResizeObserver(() => (widthPx.value = frame.value?.clientWidth ?? innerWidth))
  watch(frame, (element) => element && observer.observe(element))
  onScopeDispose(() => observer.disconnect())

  // A number, so that the squares are drawn again only when a new width changes it.
  const columnCount = computed(() => {
    const most = Math.max(1, Math.floor((widthPx.value - NAMES_PX) / NARROWEST_COLUMN_PX))
    const { length } = facts.value
    return length === 0 ? 0 : Math.ceil(length / Math.ceil(length / most))
  })
  const parts = computed(() => (columnCount.value === 0 ? [] : inPagesOf(columnCount.value, facts.value)))
  const part = ref(0)
  watch(
    () => parts.value.length,
    () => (part.value = 0),
  )
  return { parts, part, shown: computed(() => parts.value[part.value] ?? []) }
}
