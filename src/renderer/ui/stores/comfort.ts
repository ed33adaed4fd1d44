import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef, watchEffect } from 'vue'
import type { Input } from '../../../api/routes'
import { CHILD_COMFORTS, comfortsFor, type Comfort, type Comforts } from '../../../core/comfort'
import { call } from '../../bridge'

const SYSTEM_WISHES: Partial<Record<Comfort, string>> = {
  reducedMotion: '(prefers-reduced-motion: reduce)',
  highContrast: '(prefers-contrast: more)',
}

function useMedia(query: string) {
  const media = matchMedia(query)
  const matches = ref(media.matches)
  media.addEventListener('change', () => (matches.value = media.matches))
  return matches
}

/** What the system, this PC and the children now at it need. The styles read it from `data-comfort` on the root. */
export const useComfort = defineStore('comfort', () => {
  const saved = shallowRef<Comforts>({ pc: [], students: {} })
  const wishes = new Map(Object.entries(SYSTEM_WISHES).map(([name, query]) => [name, useMedia(query)]))
  /** One for each screen on show that asks for something. */
  const requests = shallowReactive(new Set<() => Comfort[]>())

  const of = (studentIds: readonly string[]) => comfortsFor(saved.value, studentIds)
  const active = computed(() => {
    const wanted = [...of([]), ...[...requests].flatMap((request) => request())]
    return CHILD_COMFORTS.filter((name) => wanted.includes(name) || wishes.get(name)?.value)
  })

  async function set(change: Input<'comfort.set'>) {
    await call('comfort.set', change)
    saved.value = await call('comfort.list')
  }

  watchEffect(() => (document.documentElement.dataset.comfort = active.value.join(' ')))

  return { saved, requests, active, of, has: (name: Comfort) => active.value.includes(name), set }
})
