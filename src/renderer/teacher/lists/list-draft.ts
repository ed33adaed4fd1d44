import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { Arrival, Newness } from '../../../api/lists'
import type { SchoolClass } from '../../../api/records'
import {
  isSamePlace,
  MOST_MEGABYTES,
  MOST_ROWS,
  type ListChoices,
  type Place,
  type Sheet,
} from '../../../core/roster/list/list'
import { readList } from '../../../core/roster/list/read-list'
import { compareNames, matchKey, MOST_AT_ONCE } from '../../../core/roster/names'
import { call } from '../../bridge'
import { describeFailure } from '../../locales'

/** Everyone into this class, each into the class that the list gives them, or only those of one class. */
export type Destination = 'here' | 'own' | `only:${string}`

export type Entry = Arrival & Place & { newness: Newness }

/** Reads one byte past the limit, so that the main process refuses a huge file without being sent it. */
function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file.slice(0, MOST_MEGABYTES * 2 ** 20 + 1))
  })
}

function toggledPlace(places: Place[], { sheet, row, panel }: Place): Place[] {
  const others = places.filter((other) => !isSamePlace(other, { sheet, row, panel }))
  return others.length < places.length ? others : [...places, { sheet, row, panel }]
}

/** A class list on its way in: what was typed or opened, how it is read, and what adding it would do. */
export function useListDraft(schoolClass: SchoolClass | null, className: () => string) {
  const text = ref('')
  const file = shallowRef<{ name: string; sheets: Sheet[] } | null>(null)
  const typedSheets = shallowRef<Sheet[]>([])
  const choices = shallowRef<ListChoices>({})
  const chosenDestination = ref<Destination | null>(null)
  const namesakes = shallowRef<Place[]>([])
  const entries = shallowRef<Entry[]>([])
  const failure = ref('')
  /** Of a file that was not opened, which leaves the list before it as it was. */
  const refusal = ref('')
  const isOpening = ref(false)

  const sheets = computed(() => file.value?.sheets ?? typedSheets.value)
  const reading = computed(() => readList(sheets.value, choices.value))
  const classNames = computed(() => {
    const names = reading.value.students.flatMap(({ classes }) => classes)
    return [...new Map(names.map((name) => [matchKey(name), name])).values()].sort(compareNames)
  })
  const destination = computed((): Destination | null => {
    const only = (name: string | undefined) => (name === undefined ? null : (`only:${name}` as const))
    const chosen = chosenDestination.value
    if (classNames.value.length === 0) return 'here'
    if (chosen && ['here', 'own', ...classNames.value.map(only)].includes(chosen)) return chosen
    return classNames.value.length === 1
      ? 'here'
      : only(classNames.value.find((name) => matchKey(name) === matchKey(className())))
  })
  const arrivals = computed(() => {
    const only = destination.value?.startsWith('only:') ? matchKey(destination.value.slice('only:'.length)) : null
    const keepsClasses = (destination.value ?? 'own') === 'own'
    return reading.value.students
      .filter(({ classes }) => only === null || classes.some((name) => matchKey(name) === only))
      .map((student) => ({
        ...student,
        classes: keepsClasses ? student.classes : [],
        isAnother: namesakes.value.some((place) => isSamePlace(place, student)),
      }))
  })
  const toAdd = computed(() => entries.value.filter(({ newness }) => newness === 'new' || newness === 'joins'))
  const tooLong = computed(() => reading.value.skipped.filter(({ reason }) => reason === 'tooLong'))
  const isTooMany = computed(
    () =>
      arrivals.value.length > MOST_ROWS ||
      arrivals.value.filter(({ classes }) => classes.length === 0).length > MOST_AT_ONCE,
  )
  const isDecided = computed(() => {
    const hasQuestion = arrivals.value.length > 0 && (reading.value.questions.length > 0 || !destination.value)
    return !hasQuestion && !failure.value && !isTooMany.value && tooLong.value.length === 0
  })

  // One step at a time, so that replies cannot overtake each other.
  let queue = Promise.resolve()
  function inTurn(step: () => Promise<void>): void {
    queue = queue.then(step).catch((error) => void failed(error))
  }

  function failed(error: unknown): [] {
    failure.value = describeFailure(error)
    return []
  }

  function startAgain() {
    choices.value = {}
    namesakes.value = []
    chosenDestination.value = null
  }

  watch(text, (typed, before) => {
    inTurn(async () => {
      if (typed !== text.value) return
      const decoded = await call('lists.decodeText', { text: typed.slice(0, MOST_MEGABYTES * 2 ** 20 + 1) })
      // Choices go by row and column, so they outlast typing, but not a new list or rows that have shifted.
      const rowCount = (some: string) => some.split('\n').length
      if (Math.abs(typed.length - before.length) > 40 || typed === '') startAgain()
      else if (rowCount(typed) !== rowCount(before) && !typed.startsWith(before)) {
        choices.value = { ...choices.value, overruled: [] }
        namesakes.value = []
      }
      typedSheets.value = decoded
      failure.value = refusal.value = ''
    })
  })

  watch(arrivals, (students) => {
    inTurn(async () => {
      if (students !== arrivals.value) return
      if (students.length > 0) failure.value = ''
      const isWorthAsking = students.length > 0 && !isTooMany.value
      const plan = isWorthAsking
        ? await call('lists.plan', { classId: schoolClass?.id ?? null, students }).catch(failed)
        : []
      entries.value = students.map((student, index) => ({ ...student, newness: plan[index] ?? 'new' }))
    })
  })

  function setFile(next: typeof file.value) {
    file.value = next
    failure.value = refusal.value = ''
    startAgain()
  }

  return reactive({
    text,
    file,
    sheets,
    reading,
    classNames,
    destination,
    arrivals,
    entries,
    toAdd,
    tooLong,
    isTooMany,
    choices,
    isDecided,
    isOpening,
    failure,
    refusal,
    openFile(opened: File) {
      isOpening.value = true
      inTurn(async () => {
        try {
          setFile({ name: opened.name, sheets: await call('lists.decodeFile', { base64: await base64Of(opened) }) })
        } catch (error) {
          refusal.value = describeFailure(error)
        } finally {
          isOpening.value = false
        }
      })
    },
    type: (typed: string) => void (text.value = typed),
    closeFile: () => setFile(null),
    choose: (changes: ListChoices) => void (choices.value = { ...choices.value, ...changes }),
    chooseSheet: (sheet: string | undefined) => void (choices.value = { sheet }),
    sendTo: (next: Destination) => void (chosenDestination.value = next),
    overrule: (place: Place) =>
      void (choices.value = { ...choices.value, overruled: toggledPlace(choices.value.overruled ?? [], place) }),
    toggleNamesake: (place: Place) => void (namesakes.value = toggledPlace(namesakes.value, place)),
    /** Waits until the last key press has been read. */
    async caughtUp() {
      for (let last; last !== queue; await last) last = queue
    },
  })
}

export type ListDraft = ReturnType<typeof useListDraft>
