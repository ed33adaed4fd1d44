import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Lead, Scene } from '../../../api/room'
import type { OwnTable } from '../../../api/routes/tables'
import { isGameName } from '../../../core/games'
import { call } from '../../bridge'
import { useLanguages } from '../../ui/stores/languages'
import { useSchool } from '../../ui/stores/school'
import { keepToken } from './link'

const isLedToGame = (scene: Scene | null) => scene?.seats.some(({ lead }) => isGameName(lead)) ?? false

/** Who is at this screen, and what the teacher has asked of them. `scene` is null until it is known. */
export const useSeats = defineStore('seats', () => {
  const school = useSchool()
  const languages = useLanguages()
  const scene = shallowRef<Scene | null>(null)
  const table = shallowRef<OwnTable | null>(null)
  let looks = 0

  const classmates = computed(() => school.currentClass?.students ?? [])
  const children = computed(() =>
    (scene.value?.seats ?? []).flatMap(({ studentId }) => classmates.value.filter(({ id }) => id === studentId)),
  )
  const leadOf = (id: unknown): Lead | undefined => scene.value?.seats.find(({ studentId }) => studentId === id)?.lead

  /** The children here who may do this activity now. A probe is never free choice. */
  const childrenFor = (activity: string) => {
    const leads = activity === 'probe' ? [activity] : ['free', activity]
    return children.value.filter(({ id }) => leads.includes(leadOf(id) ?? ''))
  }

  async function look() {
    const thisLook = (looks += 1)
    const next = await call('seats.scene')
    // Without its words the screen stays in English, and asks for them again as the link comes back.
    const words = languages.take(next.languages).catch(() => undefined)
    if (next.seats.length > 0) await school.load({ isInRoom: true })
    await words
    const nextTable = isLedToGame(next) ? await call('tables.own') : null
    if (thisLook !== looks) return
    table.value = nextTable
    const wasMuted = scene.value?.isMuted ?? false
    scene.value = next
    if (next.seats.length > 0 && (next.isMuted || wasMuted)) await school.setForPlay({ muted: next.isMuted })
  }

  async function take(studentIds: string[]) {
    keepToken((await call('seats.take', { studentIds })).token)
    await look()
  }

  return {
    scene,
    table,
    isAtTables: computed(() => isLedToGame(scene.value)),
    classmates,
    children,
    leadOf,
    childrenFor,
    look,
    take,
  }
})
