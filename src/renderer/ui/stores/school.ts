import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Settings, PlaySettings, TeacherSettings } from '../../../api/settings'
import { call } from '../../bridge'
import { useComfort } from './comfort'
import { useLanguages } from './languages'

/** The classes and settings, as the server last gave them. No screen is shown before `load` has finished. */
export const useSchool = defineStore('school', () => {
  const classes = shallowRef<SchoolClass[]>([])
  const settings = shallowRef({} as Settings)

  const activeClasses = computed(() => classes.value.filter(({ isArchived }) => !isArchived))
  const currentClass = computed(
    () => activeClasses.value.find(({ id }) => id === settings.value.classId) ?? activeClasses.value[0],
  )

  let firstLoad: Promise<void> | undefined

  /** A screen in the room is told its languages with its scene. */
  async function load({ isInRoom = false } = {}) {
    const languages = isInRoom ? null : useLanguages().load()
    const reading = Promise.all([call('classes.list'), call('settings.get'), call('comfort.list'), languages])
    ;[classes.value, settings.value, useComfort().saved] = await reading
  }

  const loadOnce = () => (firstLoad ??= load())

  /** Calls a route that changes classes or students, and then shows the change. */
  const change: typeof call = async (route, ...input) => {
    const output = await call(route, ...input)
    classes.value = await call('classes.list')
    return output
  }

  async function setForPlay(changes: Partial<PlaySettings>) {
    settings.value = { ...settings.value, ...changes }
    await call('settings.setForPlay', changes)
  }

  async function setForTeacher(changes: Partial<TeacherSettings>) {
    settings.value = { ...settings.value, ...changes }
    await call('settings.setForTeacher', changes)
  }

  const classWithId = (classId: string) => classes.value.find(({ id }) => id === classId)

  return {
    classes,
    settings,
    activeClasses,
    currentClass,
    classWithId,
    load,
    loadOnce,
    change,
    setForPlay,
    setForTeacher,
  }
})
