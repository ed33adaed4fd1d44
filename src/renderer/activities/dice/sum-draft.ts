import { computed, ref, watch } from 'vue'
import { builtSum, canAdd, placesIn, type Piece } from '../../../core/dice/building'
import { readClaim, SIGN_KEYS } from '../../../core/dice/claim'
import { freePlaces, signsOf, type DiceGame } from '../../../core/dice/game'
import { isChild } from '../../../core/players'
import { t } from '../../locales'
import { playSound } from '../../ui/sounds'
import { useDice } from './store'

export type SumDraft = ReturnType<typeof useSumDraft>

/** The sum that the caller is building. It becomes a claim only when it is whole and has a value. */
export function useSumDraft(game: () => DiceGame) {
  const dice = useDice()
  const pieces = ref<Piece[]>([])
  const advice = ref('')

  const free = computed(() => freePlaces(game()))
  const signs = computed(() => SIGN_KEYS[signsOf(game().options)])
  const isOpen = computed(() => {
    const { stage, players } = game()
    return stage.name === 'building' && isChild(players[stage.caller]) && !dice.isTumbling
  })

  function accepts(piece: Piece): boolean {
    return (
      isOpen.value &&
      (typeof piece === 'number' || signs.value.includes(piece)) &&
      canAdd(pieces.value, piece, free.value)
    )
  }

  function change(next: Piece[]) {
    pieces.value = next
    advice.value = ''
  }

  function add(piece: Piece) {
    if (!accepts(piece)) return
    change([...pieces.value, piece])
    playSound('tap')
  }

  function addNumber(number: number) {
    const place = free.value.find((one) => game().roll.scoring[one] === number && accepts(one))
    if (place !== undefined) add(place)
  }

  /** An empty sum is never sent, so it can never count as wrong. */
  async function submit() {
    const { roll, options } = game()
    const [sum, places] = [builtSum(pieces.value, roll.scoring), placesIn(pieces.value)]
    const fault = sum === null ? 'unfinished' : readClaim(sum, roll.scoring, free.value, signsOf(options)).fault
    const snag = fault ?? (options.mode === 'senior' && places.length < free.value.length ? 'unused' : null)
    if (snag || sum === null) advice.value = pieces.value.length > 0 ? t(`dice.build.snags.${snag}`) : ''
    else await dice.move({ type: 'claim', sum, places })
  }

  // A hint leaves the sum as it is; anything else that the game does clears it.
  watch([() => game().stage.name, () => game().finds.length], () => change([]))

  return {
    pieces,
    advice,
    signs,
    isOpen,
    accepts,
    add,
    addNumber,
    submit,
    undo: () => change(pieces.value.slice(0, -1)),
  }
}
