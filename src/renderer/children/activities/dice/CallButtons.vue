<script setup lang="ts">
import { computed } from 'vue'
import { keptBy, sidesOf, type DicePosition } from '../../../../core/games/dice/game'
import { isRolling, mayCall } from '../../../../core/games/dice/moves'
import { isChild, type Seat } from '../../../../core/games/players'
import { digitOf } from '../../../../core/keys'
import { t } from '../../../locales'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import FittedName from '../../../ui/FittedName.vue'
import { CALL_KEYS, callKeyLabels, useHasCallKeys } from './call-keys'
import { onDiceKey } from './dice-keys'
import PipDie from './PipDie.vue'
import { useDice } from './store'

/** Each player's token, key and button, with the dice that they have kept. */
const { game, waitedMs } = defineProps<{ game: DicePosition; waitedMs: number }>()

const dice = useDice()
const hasKeys = useHasCallKeys()

const inCharge = computed(() => {
  const { stage, options, turn, roller } = game
  if (stage.name === 'building') return stage.caller
  if (stage.name === 'open') return options.inTurn ? turn : null
  return isRolling(game) ? roller : null
})

const canCall = (seat: Seat) => isChild(game.players[seat]) && !dice.isTumbling && mayCall(game, seat, waitedMs)

const players = computed(() =>
  game.players.map((player, seat) => ({
    ...dice.characterAt(seat),
    seat,
    key: hasKeys && isChild(player) ? callKeyLabels.value[seat] : null,
    isWaiting: game.stage.name === 'open' && !game.options.inTurn && !mayCall(game, seat, waitedMs),
    kept: keptBy(game, seat),
  })),
)

/** Why a player cannot call just now. The other stages have one thing to do, and say so. */
function refusalFor(seat: Seat): string {
  const { stage, options, turn } = game
  const nameAt = (one: Seat) => dice.characterAt(one).name
  if (stage.name === 'building' && stage.caller !== seat)
    return t('dice.open.hasCall', { caller: nameAt(stage.caller), name: nameAt(seat) })
  if (dice.isTumbling) return t('dice.roll.notLanded', { name: nameAt(seat) })
  if (stage.name !== 'open') return ''
  return options.inTurn
    ? t('dice.open.notYourTurn', { name: nameAt(turn) })
    : t('dice.open.othersFirst', { name: nameAt(seat) })
}

async function call(seat: Seat) {
  if (!isChild(game.players[seat])) return
  if (canCall(seat)) {
    await dice.move({ type: 'call', seat, waitedMs })
    // A computer's call may have reached the referee first.
    if (game.stage.name === 'building') dice.notice ||= refusalFor(seat)
  } else if (!isRolling(game)) dice.notice = refusalFor(seat)
  else if (seat !== game.roller) dice.explainDice()
}

onDiceKey((event) => {
  if (digitOf(event) === null) void call(CALL_KEYS.indexOf(event.code))
  else dice.explainDice()
})
</script>

<template>
  <div class="callers" :class="{ many: players.length > 4 }" role="group" :aria-label="$t('dice.call.group')">
    <button
      v-for="{ seat, name, avatar, key, isWaiting, kept } in players"
      :key="seat"
      type="button"
      :class="{ charge: seat === inCharge }"
      :aria-disabled="!canCall(seat)"
      :tabindex="canCall(seat) ? undefined : -1"
      :aria-label="key ? $t('dice.call.button', { name, key }) : name"
      @click="isRolling(game) ? dice.explainDice() : dice.inOrder(() => call(seat))"
    >
      <AvatarIcon :avatar :size="players.length > 4 ? '1.9rem' : '2.6rem'" />
      <span class="words">
        <FittedName :name="isWaiting ? $t('dice.call.wait') : name" />
        <span v-if="kept.length > 0" class="kept">
          <PipDie
            v-for="place in kept"
            :key="place"
            :value="game.roll.scoring[place] ?? null"
            :sides="sidesOf(game)[place]"
          />
        </span>
      </span>
      <kbd v-if="key">{{ key }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.callers {
  display: flex;
  gap: var(--space-2);
  justify-content: center;
  width: 100%;

  &:not(.many) {
    gap: var(--space-5);
  }

  /* Larger text would only break the names. */
  &.many {
    --text-m: 1rem;
    --text-l: 1.25rem;
  }
}

button {
  position: relative;
  display: flex;
  flex: 0 1 14rem;
  gap: var(--space-1);
  align-items: center;
  min-width: 0;
  height: 4.6rem;
  padding: 0 var(--space-2);
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: var(--shadow-s);
  font-size: var(--text-l);
  line-height: 1.1;

  &[aria-disabled='false'] {
    background: var(--sun);
    box-shadow: 0 0.3rem 0 var(--sun-dark);
  }

  &[aria-disabled='true'] {
    cursor: default;
  }

  &.charge::before {
    content: '';
    position: absolute;
    inset: -0.25rem;
    border: 0.25rem solid var(--teal);
    border-radius: calc(var(--radius-l) + 0.25rem);
  }
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  min-width: 0;
  text-align: start;
}

.kept {
  --die-size: 1.5rem;
  display: flex;
  gap: 0.1rem;

  & > * {
    flex: 0 1 auto;
    min-width: 0;
    animation: pop var(--steady) var(--ease);
  }
}

kbd {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.1rem;
  height: 2.1rem;
  border-radius: var(--radius-s);
  background: var(--ink);
  box-shadow: 0 0.2rem 0 var(--line-strong);
  color: white;
  font: inherit;
  font-weight: bold;
}
</style>
