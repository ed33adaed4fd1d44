import { computed, onUnmounted, ref, shallowRef, watchEffect, type ShallowRef } from 'vue'
import type { Command, LessonState } from '../../../api/lessons'
import type { Input } from '../../../api/routes'
import { call, onEvent } from '../../bridge'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import { useLoaded } from '../../ui/loaded'

/** Like `useLoaded`, and loads again whenever the lesson or the displays change. */
export function useLive<Value>(load: () => Promise<Value>): ShallowRef<Value | null> {
  const changes = ref(0)
  onUnmounted(onEvent('lessonChanged', () => changes.value++))
  return useLoaded(() => {
    void changes.value
    return load()
  })
}

/** A lesson as the main process has it, with the ways to change it. */
export function useLesson(lessonId: string) {
  const school = useSchool()
  const state = shallowRef<LessonState | null>(null)
  const told = useLive(() => call('lessons.state', { lessonId }))
  watchEffect(() => (state.value = told.value))
  let queue: Promise<unknown> = Promise.resolve()

  async function refresh() {
    state.value = await call('lessons.state', { lessonId })
  }

  return {
    state,
    refresh,
    schoolClass: computed(() => (state.value ? school.classWithId(state.value.lesson.classId) : undefined)),
    send: (command: Command) => call('lessons.command', { lessonId, command }).then(refresh),
    change: (changes: Input<'lessons.change'>['changes']) =>
      call('lessons.change', { lessonId, changes }).then(refresh),
    /** What a key means depends on the scene, so each press waits until the one before it is saved and shown. */
    inTurn(press: () => unknown) {
      queue = queue.then(press).catch(useNotices().reportFailure)
    },
  }
}

export type LessonControls = Pick<ReturnType<typeof useLesson>, 'send' | 'change' | 'inTurn'>
