import { computed, ref, shallowRef, watch } from 'vue'
import { builtSum, placesIn, refusalOf, type Piece, type Stock } from '../../../../core/games/dice/building'
import { readClaim, SIGN_KEYS } from '../../../../core/games/dice/claim'
import {
  EMPTY_DRAFT,
  endsInAnswer,
  tokenOfKey,
  undone,
  withPiece,
  withStandIns,
  withToken,
  type Draft,
} from '../../../../core/games/dice/draft'
import { freePlaces, signsOf, targetIn } from '../../../../core/games/dice/game'
import type { DiceView } from '../../../../core/games/dice/view'
import type { KeyPress } from '../../../../core/keys'
import { isChild } from '../../../../core/games/players'
import { t } from '../../../locales'
import { playSound } from '../../../ui/sounds'
import { useDice } from './store'
import { goneText, leftOutText, refusalText } from './wording'

export type SumDraft = ReturnType<typeof useSumDraft>

/** The sum that the caller is building. It becomes a claim only when it is whole, has a value, and is what they meant. */
export function useSumDraft(game: () => DiceView) {
  const dice = useDice()
  const draft = shallowRef(EMPTY_DRAFT)
  const advice = ref('')
  /** Rises with every press, refused or not, since each shows that the caller is still there. */
  const tapCount = ref(0)
  /** A sum that may not be what the child typed, and waits for them to say that it is theirs. */
  const doubt = ref<{ sum: string; reason: string } | null>(null)

  const pieces = computed(() => draft.value.pieces)
  const signs = computed(() => SIGN_KEYS[signsOf(game().options)])
  const stock = computed((): Stock => ({ dice: game().roll.scoring, free: freePlaces(game()), signs: signs.value }))
  const isOpen = computed(() => {
    const { stage, players, own } = game()
    if (dice.isTumbling) return false
    return own
      ? stage.name === 'open' && own.wrongSum === null
      : stage.name === 'building' && isChild(players[stage.caller])
  })
  /** The dice in this sum that another screen has taken. Until they are out of it, nothing can be added or checked. */
  const gone = computed(() => placesIn(pieces.value).filter((place) => !stock.value.free.includes(place)))
  /** The round ended while this sum was being built. */
  const wasCutShort = ref(false)

  function change(next: Draft) {
    const isLonger = next.pieces.length > pieces.value.length
    const isBlocked = gone.value.length > 0 && next.pieces.length >= pieces.value.length
    if (isLonger && !isBlocked) playSound('tap')
    if (!isBlocked) draft.value = next
    if (gone.value.length > 0) say(goneText(game(), gone.value))
    else say(next.refused ? refusalText(next.refused) : leftOutText(next))
  }

  function say(words: string) {
    advice.value = words
    if (isOpen.value) dice.notice = ''
    tapCount.value += 1
  }

  function snagIn(sum: string | null): string | null {
    const { roll, options } = game()
    const { free } = stock.value
    if (sum === null) return pieces.value.length > 0 ? 'unfinished' : 'empty'
    const { fault } = readClaim(sum, roll.scoring, free, signsOf(options))
    return fault ?? (options.mode === 'senior' && placesIn(pieces.value).length < free.length ? 'unused' : null)
  }

  function claim(sum: string) {
    const [{ own }, places] = [game(), placesIn(pieces.value)]
    return dice.move(own ? { type: 'race-claim', seat: own.seat, sum, places } : { type: 'claim', sum, places })
  }

  /** An empty sum is never sent, nor one whose dice have gone, so neither can count as wrong. */
  async function submit() {
    if (gone.value.length > 0) return change(EMPTY_DRAFT)
    const sum = builtSum(pieces.value, stock.value.dice)
    const [snag, reason] = [snagIn(sum), leftOutText(draft.value)]
    if (snag || sum === null) say(`${reason} ${t(`dice.build.snags.${snag}`)}`.trim())
    else if (reason) setDoubt({ sum, reason })
    else if (endsInAnswer(draft.value, stock.value, targetIn(game())))
      setDoubt({ sum, reason: t('dice.build.leftOut.equals') })
    else await claim(sum)
  }

  function setDoubt(next: typeof doubt.value) {
    doubt.value = next
    dice.isInMenu = next !== null
  }

  async function resolve(isMeant: boolean) {
    const sum = doubt.value?.sum
    setDoubt(null)
    if (isMeant && sum) await claim(sum)
  }

  /** Across screens, the sum outlasts another screen's find. */
  function followRace(now: DiceView, before: DiceView) {
    const ownFinds = ({ finds, own }: DiceView) => finds.filter(({ seat }) => seat === own?.seat).length
    const isRight = ownFinds(now) > ownFinds(before)
    const isChecked = isRight || now.own?.wrongSum !== null
    const isNewStage = now.stage.name !== before.stage.name
    if (isRight) playSound('right')
    if (isNewStage) wasCutShort.value = !isChecked && pieces.value.length > 0
    if (isChecked || isNewStage) change(EMPTY_DRAFT)
    else if (now.finds.length > before.finds.length) {
      draft.value = withStandIns(draft.value, stock.value)
      change(draft.value)
    }
    if (doubt.value && (pieces.value.length === 0 || gone.value.length > 0)) setDoubt(null)
  }

  // A hint leaves the sum as it is. At one screen, anything else that the game does clears it.
  watch(game, (now, before) => {
    if (now.own) followRace(now, before)
    else if (now.stage.name !== before.stage.name || now.finds.length !== before.finds.length) change(EMPTY_DRAFT)
  })
  watch(
    () => game().hintSteps,
    () => gone.value.length === 0 && say(''),
  )

  return {
    pieces,
    advice,
    tapCount,
    doubt,
    signs,
    isOpen,
    gone,
    wasCutShort,
    accepts: (piece: Piece) =>
      isOpen.value && gone.value.length === 0 && refusalOf(pieces.value, piece, stock.value) === null,
    add: (piece: Piece) => change(withPiece(draft.value, piece, stock.value)),
    tokenOf: (press: KeyPress) => tokenOfKey(press, draft.value, stock.value),
    type: (token: string) => change(withToken(draft.value, token, stock.value)),
    undo: () => change(undone(draft.value)),
    say,
    submit,
    resolve,
  }
}
