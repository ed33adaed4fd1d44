import { computed, ref, shallowRef } from 'vue'
import type { Sheet, SheetSet } from '../../../api/paper'
import {
  areSameMarks,
  blankFromHere,
  letterOf,
  responsesOn,
  stoppedAt,
  tallyOf,
  typedInto,
  type Mark,
  type Marking,
} from '../../../core/paper/marks'
import { call } from '../../bridge'
import { describeFailure, t } from '../../locales'
import { fullLabel } from '../../locales/format'
import { markText, tallyText } from './wording'

export type MarkingSession = ReturnType<typeof useMarkingSession>

function isWaiting({ marked, isSkipped, draft }: Sheet): boolean {
  return draft !== null || (marked === null && !isSkipped)
}

function savedMarksOf({ marked, questions }: Sheet): Mark[] {
  return marked?.marks ?? questions.map(() => 'right')
}

/** Going through the sheets of one set. With no sheet in hand, the pile is done. */
export function useMarkingSession() {
  const set = shallowRef<SheetSet | null>(null)
  const sheetId = ref<string | null>(null)
  const marking = shallowRef<Marking>({ marks: [], current: null })
  /** A day that the teacher sets holds for every sheet that she saves after it. */
  const chosenDay = ref('')
  /** The same for the sheets' place in that day. */
  const chosenFirst = ref<boolean>()
  const news = ref('')
  const failure = ref('')

  const sheets = computed(() => set.value?.sheets ?? [])
  const place = computed(() => sheets.value.findIndex(({ id }) => id === sheetId.value))
  const sheet = computed(() => sheets.value[place.value])
  const day = computed(() => {
    // A sheet that was skipped and turns up after all was most likely done late.
    const usual = set.value?.days[sheet.value?.isSkipped ? 'last' : 'likely']
    return chosenDay.value || (sheet.value?.marked?.day ?? usual ?? '')
  })

  const wasFirst = computed({
    get: () => chosenFirst.value ?? sheet.value?.marked?.wasFirst ?? false,
    set: (value) => (chosenFirst.value = value),
  })

  const nameOn = ({ student }: Sheet) =>
    fullLabel(
      student,
      sheets.value.map((one) => one.student),
    )

  let queue = Promise.resolve()
  let failureCount = 0

  /**
   * Keys that are pressed while a sheet is being saved wait their turn. If the saving fails they are dropped, since they
   * were meant for the next child.
   */
  function inTurn<Values extends unknown[]>(action: (...values: Values) => void | Promise<void>) {
    return (...values: Values) => {
      const failuresBefore = failureCount
      queue = queue
        .then(async () => {
          if (failureCount !== failuresBefore) return
          await action(...values)
          failure.value = ''
        })
        .catch((error) => {
          failureCount += 1
          failure.value = describeFailure(error)
        })
    }
  }

  function withSheet<Values extends unknown[]>(action: (inHand: Sheet, ...values: Values) => Promise<void>) {
    return inTurn((...values: Values) => sheet.value && action(sheet.value, ...values))
  }

  function take(next: Sheet | undefined, said = '') {
    sheetId.value = next?.id ?? null
    marking.value = { marks: next ? (next.draft ?? savedMarksOf(next)) : [], current: null }
    news.value = `${said} ${next ? t('marking.news.next', { name: nameOn(next) }) : t('marking.allDone')}`.trim()
  }

  async function reload() {
    if (set.value) set.value = await call('paper.set', { setId: set.value.id })
  }

  /** Going over sheets that were marked before stops at those too. */
  async function moveOn(from: Sheet, said: string) {
    await reload()
    const ahead = sheets.value.slice(place.value + 1)
    take(ahead.find((one) => isWaiting(one) || (from.marked && one.marked)) ?? sheets.value.find(isWaiting), said)
  }

  async function edit(inHand: Sheet, change: (before: Marking) => Marking) {
    const [before, after] = [marking.value, change(marking.value)]
    if (after === before) return
    const draft = areSameMarks(after.marks, savedMarksOf(inHand)) ? null : after.marks
    await call('paper.keepDraft', { sheetId: inHand.id, marks: draft })
    if (set.value) set.value = { ...set.value, sheets: sheets.value.with(place.value, { ...inHand, draft }) }
    marking.value = after
    const index = after.current ?? after.marks.findIndex((mark, at) => mark !== before.marks[at])
    news.value = t('marking.news.mark', { letter: letterOf(index), mark: markText(inHand, after.marks, index) })
  }

  return {
    set,
    sheets,
    sheet,
    marking,
    day,
    chosenDay,
    wasFirst,
    news,
    failure,
    nameOn,
    open: inTurn(async (setId: string, wantedId: unknown) => {
      if (setId !== set.value?.id) [chosenDay.value, chosenFirst.value] = ['', undefined]
      set.value = await call('paper.set', { setId })
      take(sheets.value.find(({ id }) => id === wantedId) ?? sheets.value.find(isWaiting))
    }),
    goTo: inTurn((wantedId: string) => take(sheets.value.find(({ id }) => id === wantedId))),
    turn: inTurn((step: 1 | -1) => {
      const next = sheets.value[(sheet.value ? place.value : sheets.value.length) + step]
      if (next) take(next)
    }),
    edit: withSheet(edit),
    type: withSheet(async (inHand, key: string) => {
      if (marking.value.current === null) news.value = t('marking.news.letterFirst')
      else await edit(inHand, (before) => typedInto(before, key))
    }),
    blankTheRest: withSheet(async (inHand) => {
      const first = stoppedAt(marking.value)
      await edit(inHand, blankFromHere)
      if (first !== null) news.value = t('marking.news.blankFrom', { letter: letterOf(first) })
      else news.value = t(marking.value.current === null ? 'marking.news.letterFirst' : 'marking.news.noneLeft')
    }),
    passOverDouble: inTurn(() => {
      const said = t('marking.news.double')
      if (sheet.value && !news.value.endsWith(said)) news.value = `${news.value} ${said}`
    }),
    save: withSheet(async (inHand) => {
      const { marks } = marking.value
      await call('paper.mark', { sheetId: inHand.id, marks, day: day.value, wasFirst: chosenFirst.value })
      const tally = tallyText(tallyOf(responsesOn(inHand.questions, marks)))
      await moveOn(inHand, t('marking.news.saved', { name: nameOn(inHand), tally }))
    }),
    skip: withSheet(async (inHand) => {
      if (inHand.marked) return void (news.value = t('marking.news.alreadyMarked'))
      await call('paper.skip', { sheetId: inHand.id })
      await moveOn(inHand, t('marking.news.skipped', { name: nameOn(inHand) }))
    }),
    unmark: withSheet(async (inHand) => {
      await call('paper.unmark', { sheetId: inHand.id })
      await reload()
      take(sheet.value, t('marking.news.unmarked'))
    }),
  }
}
