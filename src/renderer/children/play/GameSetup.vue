<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { GameName } from '../../../core/games'
import { isChild, MIN_PLAYERS, type Player, type Seat } from '../../../core/games/players'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FittedName from '../../ui/FittedName.vue'
import { vFocus } from '../../ui/focus'
import { charactersOf } from './characters'
import PlayerPicker from './PlayerPicker.vue'
import SetupPanel from './SetupPanel.vue'

/** The start of any game: who plays, the game's own choices, and who is the youngest. */
const props = defineProps<{
  students: Student[]
  /** Why the game cannot start with these players, if it cannot. */
  obstacle: string
  activity: GameName
  /** What was chosen on this screen, for the game's `deal`. */
  choices: object
  classId: string
  withTeams?: boolean
  /** Nobody competes, so one child is enough and no computer takes part. */
  cooperative?: boolean
}>()
const players = defineModel<Player[]>({ required: true })

const router = useRouter()
const isAskingYoungest = ref(false)
const isStarting = ref(false)

const children = computed(() =>
  charactersOf(players.value, props.students)
    .map((character, seat) => ({ ...character, seat }))
    .filter(({ seat }) => isChild(players.value[seat])),
)

const whatIsMissing = computed(() => {
  if (children.value.length === 0) return props.cooperative ? t('players.pickAnyone') : t('players.pickSomeone')
  return players.value.length < MIN_PLAYERS && !props.cooperative ? t('players.pickAnother') : ''
})

watch(
  () => props.cooperative,
  (isCooperative) => (players.value = players.value.filter((player) => !isCooperative || isChild(player))),
)

async function startWith(starter: Seat) {
  if (isStarting.value) return
  isStarting.value = true
  try {
    const { classId, activity, choices } = props
    const { gameId } = await call('games.deal', { classId, activity, players: players.value, starter, choices })
    await router.replace({ name: activity, params: { gameId } })
  } finally {
    isStarting.value = false
  }
}

async function next() {
  const [first, second] = children.value
  if (first && !second) await startWith(first.seat)
  else isAskingYoungest.value = true
}

async function back() {
  if (isAskingYoungest.value) isAskingYoungest.value = false
  else await router.push({ name: 'home' })
}
</script>

<template>
  <SetupPanel
    :title="isAskingYoungest ? $t('players.whoIsYoungest') : $t('players.whoIsPlaying')"
    :snug="isAskingYoungest"
    @back="back"
  >
    <template v-if="!isAskingYoungest" #header>
      <p class="why missing">{{ whatIsMissing }}</p>
      <slot name="tools" />
    </template>

    <template v-if="isAskingYoungest">
      <div class="candidates">
        <button
          v-for="({ name, avatar, seat }, index) in children"
          :key="seat"
          v-focus="index === 0"
          type="button"
          @click="startWith(seat)"
        >
          <AvatarIcon :avatar size="5.5rem" />
          <FittedName :name />
        </button>
      </div>
      <p class="why">{{ $t('players.youngestStarts') }}</p>
    </template>

    <template v-else>
      <PlayerPicker v-model="players" :students :with-teams="withTeams" :with-computers="!cooperative" />
      <footer>
        <p v-if="obstacle" class="warning" role="alert">{{ obstacle }}</p>
        <slot v-else name="choices" />
        <AppButton class="push" large tone="primary" :disabled="Boolean(whatIsMissing || obstacle)" @click="next">
          {{ $t('common.next') }}<ArrowRight aria-hidden="true" />
        </AppButton>
      </footer>
    </template>
  </SetupPanel>
</template>

<style scoped>
footer {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.why {
  color: var(--ink-soft);
  font-size: var(--text-l);
  text-align: center;
}

.missing {
  flex: 1;
  font-size: var(--text-m);
  text-align: start;
}

.candidates {
  display: flex;
  gap: var(--space-3);
  justify-content: center;

  button {
    display: grid;
    gap: var(--space-2);
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    width: 9rem;
    height: 11rem;
    padding: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--teal-pale);
    box-shadow: 0 0.25rem 0 #a9cfd0;
    font-size: var(--text-l);
    font-weight: bold;

    &:hover {
      background: var(--sun-pale);
    }
  }
}
</style>
