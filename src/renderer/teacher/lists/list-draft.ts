import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { Arrival, Encoding, PlannedArrival } from '../../../api/lists'
import type { SchoolClass } from '../../../api/records'
import {
  isSamePlace,
  MOST_MEGABYTES,
  MOST_ROWS,
  type ListChoices,
  type Place,
  type Question,
  type Sheet,
} from '../../../core/roster/list/list'
import { readList } from '../../../core/roster/list/read-list'
import { accentedAmong, compareNames, fullName, matchKey, MOST_AT_ONCE } from '../../../core/roster/names'
import { call } from '../../bridge'
import { describeFailure } from '../../locales'
import { useRowAnswers } from './list-answers'
import { base64Of, decodeFile, type ListFile } from './list-file'

/** Everyone into this class, each into the class that the list gives them, or only those of one class. */
export type Destination = 'here' | 'own' | `only:${string}`

export type Entry = Arrival & Place & PlannedArrival

function toggledPlace(places: Place[], { sheet, row, panel }: Place): Place[] {
  const others = places.filter((other) => !isSamePlace(other, { sheet, row, panel }))
  return others.length < places.length ? others : [...places, { sheet, row, panel }]
}

/** A class list on its way in: what was typed or opened, how it is read, and what adding it would do. */
export function useListDraft(schoolClass: SchoolClass | null, className: () => string) {
  const text = ref('')
  const file = shallowRef<ListFile | null>(null)
  const isEncodingAccepted = ref(false)
  const typedSheets = shallowRef<Sheet[]>([])
  const choices = shallowRef<ListChoices>({})
  const chosenDestination = ref<Destination | null>(null)
  const answers = useRowAnswers()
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
      .map((student) => answers.answered({ ...student, classes: keepsClasses ? student.classes : [] }))
  })
  const toAdd = computed(() => entries.value.filter(({ newness }) => newness === 'new' || newness === 'joins'))
  const tooLong = computed(() => reading.value.skipped.filter(({ reason }) => reason === 'tooLong'))
  const isTooMany = computed(
    () =>
      arrivals.value.length > MOST_ROWS ||
      arrivals.value.filter(({ classes }) => classes.length === 0).length > MOST_AT_ONCE,
  )
  const accentedNames = computed(() =>
    accentedAmong(reading.value.students.flatMap((student) => [fullName(student), ...student.classes])),
  )
  /** The first thing that the list as a whole leaves open. */
  const question = computed(() => {
    const { encoding } = file.value ?? {}
    if (encoding && (!encoding.fits || (!isEncodingAccepted.value && accentedNames.value.length > 0))) return 'encoding'
    if (reading.value.students.length === 0) return null
    return reading.value.doubts[0]?.question ?? (destination.value ? null : 'destination')
  })
  /** The rows that may be children who are on the books, answered or not. */
  const recognitions = computed(() =>
    entries.value.flatMap((entry) => {
      const { recognition, isAnother } = answers.about(entry)
      const lookalike = recognition?.lookalike ?? entry.lookalike
      return lookalike && !isAnother ? { entry, lookalike, verdict: recognition?.verdict } : []
    }),
  )
  const isDecided = computed(() => {
    const hasQuestion = question.value !== null || recognitions.value.some(({ verdict }) => !verdict)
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
    answers.clear()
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
        ? await call('lists.match', { classId: schoolClass?.id ?? null, students }).catch(failed)
        : []
      entries.value = students.map((student, index) => ({ ...student, newness: 'new', ...plan[index] }))
    })
  })

  function setFile(next: typeof file.value) {
    file.value = next
    isEncodingAccepted.value = false
    failure.value = refusal.value = ''
    startAgain()
  }

  function open(decode: () => Promise<ListFile>) {
    isOpening.value = true
    inTurn(async () => {
      try {
        setFile(await decode())
      } catch (error) {
        refusal.value = describeFailure(error)
      } finally {
        isOpening.value = false
      }
    })
  }

  const choose = (changes: ListChoices) => void (choices.value = { ...choices.value, ...changes })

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
    accentedNames,
    question,
    recognitions,
    answer: answers.answer,
    openFile: (opened: File) => open(async () => decodeFile(opened.name, await base64Of(opened))),
    chooseEncoding(encoding: Encoding) {
      const { name, base64 } = file.value ?? { name: '', base64: '' }
      open(() => decodeFile(name, base64, encoding))
    },
    acceptEncoding: () => void (isEncodingAccepted.value = true),
    type: (typed: string) => void (text.value = typed),
    closeFile: () => setFile(null),
    choose,
    chooseColumns: (columns: ListChoices['columns']) => choose({ columns: { ...choices.value.columns, ...columns } }),
    accept: (accepted: Question) => choose({ accepted: [...(choices.value.accepted ?? []), accepted] }),
    chooseSheet: (sheet: string | undefined) => void (choices.value = { sheet }),
    sendTo: (next: Destination) => void (chosenDestination.value = next),
    overrule: (place: Place) =>
      void (choices.value = { ...choices.value, overruled: toggledPlace(choices.value.overruled ?? [], place) }),
    /** Waits until the last key press has been read. */
    async caughtUp() {
      for (let last; last !== queue; await last) last = queue
    },
  })
}

export type ListDraft = ReturnType<typeof useListDraft>
