import { computed, ref } from 'vue'
import type { ChildFluency, ChildProbes } from '../../../api/routes/probes'
import { call } from '../../bridge'
import { useLoaded } from '../../ui/loaded'

export interface FluentChild extends ChildProbes {
  fluency: ChildFluency
}

/** Of one child, or of the class. A score on paper or a goal changes no fluency, so `reload` reads only the probes. */
export function useFluency(selection: () => { classId: string; studentId: string | null }) {
  const edition = ref(0)
  const fluencies = useLoaded(() => call('fluency.ofClass', selection()))
  const probes = useLoaded(() => (void edition.value, call('probes.ofClass', selection())))
  const children = computed(() => {
    if (!fluencies.value || !probes.value) return null
    const byId = new Map(fluencies.value.map((fluency) => [fluency.studentId, fluency]))
    return probes.value.flatMap((child): FluentChild[] => {
      const fluency = byId.get(child.student.id)
      return fluency ? [{ ...child, fluency }] : []
    })
  })
  return { children, reload: () => (edition.value += 1) }
}

/** Of any set, oldest first. */
export function allProbesOf({ course, others }: ChildProbes) {
  return [...others, ...course.probes].sort((one, other) => one.day.localeCompare(other.day))
}
