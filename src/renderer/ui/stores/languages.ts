import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watchEffect } from 'vue'
import type { Input } from '../../../api/routes'
import { BASE_LANGUAGE, languageFor, PURPOSES, type Language, type Languages } from '../../../core/languages'
import { call } from '../../bridge'
import { i18n, loadedLanguages, loadLanguage, OFFERED, unchosenLanguage } from '../../locales/language'

const offeredOf = (...wanted: (string | null | undefined)[]) => languageFor(wanted.filter(Boolean).map(String), OFFERED)
const deskOf = ({ desk, pc }: Languages) => offeredOf(desk, ...pc) ?? BASE_LANGUAGE

/** The languages of the desk and of each child, and so the one that the screen is in. */
export const useLanguages = defineStore('languages', () => {
  const saved = shallowRef<Languages>({ desk: null, pc: [], students: {} })
  /** Whose screen it is: one for each part on show that knows, of which the last is the innermost. */
  const readers = shallowReactive(new Set<() => readonly string[]>())
  let takings = 0

  const desk = computed(() => deskOf(saved.value))
  const homeLanguageOf = (studentId: string) => offeredOf(saved.value.students[studentId]?.home) ?? desk.value

  /** Children who read different languages together get the desk's. */
  function screenLanguageOf(studentIds: readonly string[]): Language {
    const [first, other] = new Set(studentIds.map((id) => offeredOf(saved.value.students[id]?.screen) ?? desk.value))
    return first && !other ? first : desk.value
  }

  /** Every language is loaded before it can be needed, so a turn never waits for its words. */
  async function take(next: Languages) {
    const thisTaking = (takings += 1)
    const ofChildren = Object.values(next.students).flatMap((own) =>
      PURPOSES.flatMap((one) => offeredOf(own?.[one]) ?? []),
    )
    try {
      await Promise.all([...new Set([deskOf(next), ...ofChildren])].map(loadLanguage))
    } finally {
      if (thisTaking === takings) saved.value = next
    }
  }

  const load = async () => take(await call('languages.list'))

  async function setForDesk(language: Language | null) {
    await call('languages.setForDesk', { language })
    await load()
  }

  async function setForChildren(change: Input<'languages.setForChildren'>) {
    await call('languages.setForChildren', change)
    await load()
  }

  function followOnScreen() {
    watchEffect(() => {
      const wanted = screenLanguageOf([...readers].at(-1)?.() ?? [])
      const shown = loadedLanguages.has(wanted) ? wanted : BASE_LANGUAGE
      unchosenLanguage.value = saved.value.desk ? null : desk.value
      document.documentElement.lang = i18n.global.locale.value = shown
    })
  }

  return {
    saved,
    readers,
    desk,
    homeLanguageOf,
    screenLanguageOf,
    take,
    load,
    setForDesk,
    setForChildren,
    followOnScreen,
  }
})
