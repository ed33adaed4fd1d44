import { onUnmounted, watchEffect, type Ref } from 'vue'
import { useRoute } from 'vue-router'
import { tabStorage } from '../../ui/storage'
import { useRoom } from './in-room'

/** Lets a reload of this page carry on with its sitting, and gives the id of any that it had. Leaving forgets it, unless that is for the teacher's question. */
export function keepPlace(studentId: string, sittingId: Ref<string>, secondsAtWork: Ref<number>): string | null {
  const keptAs = `${String(useRoute().name)} ${studentId}`
  const [keptId, seconds] = tabStorage.get(keptAs)?.split(' ') ?? []
  if (keptId) [sittingId.value, secondsAtWork.value] = [keptId, Number(seconds)]
  watchEffect(() => tabStorage.set(keptAs, `${sittingId.value} ${secondsAtWork.value}`), { flush: 'sync' })
  const room = useRoom()
  onUnmounted(() => room?.isAsked.value || tabStorage.set(keptAs, null))
  return keptId || null
}
