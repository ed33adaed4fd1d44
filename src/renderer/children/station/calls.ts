import { computed, ref, shallowRef } from 'vue'
import type { NextCall } from '../../../api/station'
import type { CallOutcome } from '../../../core/station/queue'
import { call } from '../../bridge'
import { useSaving } from '../play/saving'
import { useSchool } from '../../ui/stores/school'
import { useOpenStation } from './resume'

/** After this many calls in a row that nobody answers, the room is empty, and the next call stands. */
const MOST_UNANSWERED = 3

/** The station from one call to the next. Every change waits until it is saved. */
export function useCalls(classId: string) {
  const school = useSchool()
  const saving = useSaving()
  const open = useOpenStation(classId)
  const next = shallowRef<NextCall | null>(null)
  /** Rises with each call, so that its screen starts afresh even for the same children. */
  const number = ref(0)
  const isAnswered = ref(false)
  const unanswered = ref(0)

  const classmates = computed(() => school.classWithId(classId)?.students ?? [])
  const withIds = (ids: (string | null)[]) => ids.flatMap((id) => classmates.value.filter((one) => one.id === id))

  /** Saves whatever closes this call, and makes the next. `keep` are children who are to be called again. */
  async function callAfter(closing: () => Promise<unknown>, keep: string[] = []) {
    if (saving.isBusy()) return
    await saving.save(
      async () => {
        await closing()
        await open.remember(null)
        return call('station.next', { classId, options: school.settings.stationOptions, keep })
      },
      (reply) => {
        next.value = reply
        number.value += 1
        isAnswered.value = false
      },
    )
  }

  function passOver(studentIds: string[], outcome: CallOutcome) {
    unanswered.value = outcome === 'no-reply' ? unanswered.value + 1 : 0
    const others = next.value?.studentIds.filter((id) => !studentIds.includes(id))
    return callAfter(() => call('station.noteCall', { classId, studentIds, outcome }), others)
  }

  function answer() {
    unanswered.value = 0
    isAnswered.value = !saving.isBusy()
  }

  void callAfter(() => open.endCutShortGame().then(() => school.load()))

  return {
    next,
    number,
    isAnswered,
    saving,
    classmates,
    callAfter,
    passOver,
    answer,
    rememberGame: open.remember,
    called: computed(() => withIds(next.value?.studentIds ?? [])),
    after: computed(() => withIds([next.value?.afterId ?? null])[0]),
    isResting: computed(() => unanswered.value >= MOST_UNANSWERED),
  }
}

export type Calls = ReturnType<typeof useCalls>
