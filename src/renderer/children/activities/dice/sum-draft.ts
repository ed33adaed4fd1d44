import { computed, ref, shallowRef, watch } from 'vue'
import { builtSum, placesIn, refusalOf, type Piece, type Stock } from '../../../../core/games/dice/building'
import { readClaim, SIGN_KEYS } from '../../../../core/games/dice/claim'
import {
  EMPTY_DRAFT,
  endsInAnswer,
  tokenOfKey,
  undone,
  withPiece,
  withToken,
  type Draft,
} from '../../../../core/games/dice/draft'
import { freePlaces, signsOf, targetIn, type DicePosition } from '../../../../core/games/dice/game'
import type { KeyPress } from '../../../../core/keys'
import { isChild } from '../../../../core/games/players'
import { t } from '../../../locales'
import { playSound } from '../../../ui/sounds'
import { useDice } from './store'
import { leftOutText, refusalText } from './wording'

export type SumDraft = ReturnType<typeof useSumDraft>

/** The sum that the caller is building. It becomes a claim only when it is whole, has a value, and is what they meant. */
export function useSumDraft(game: () => DicePosition) {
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
    const { stage, players } = game()
    return stage.name === 'building' && isChild(players[stage.caller]) && !dice.isTumbling
  })

  function change(next: Draft) {
    if (next.pieces.length > pieces.value.length) playSound('tap')
    draft.value = next
    say(next.refused ? refusalText(next.refused) : leftOutText(next))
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

  const claim = (sum: string) => dice.move({ type: 'claim', sum, places: placesIn(pieces.value) })

  /** An empty sum is never sent, so it can never count as wrong. */
  async function submit() {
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

  // A hint leaves the sum as it is; anything else that the game does clears it.
  watch([() => game().stage.name, () => game().finds.length], () => change(EMPTY_DRAFT))
  watch(
    () => game().hintSteps,
    () => say(''),
  )

  return {
    pieces,
    advice,
    tapCount,
    doubt,
    signs,
    isOpen,
    accepts: (piece: Piece) => isOpen.value && refusalOf(pieces.value, piece, stock.value) === null,
    add: (piece: Piece) => change(withPiece(draft.value, piece, stock.value)),
    tokenOf: (press: KeyPress) => tokenOfKey(press, draft.value, stock.value),
    type: (token: string) => change(withToken(draft.value, token, stock.value)),
    undo: () => change(undone(draft.value)),
    submit,
    resolve,
  }
}
