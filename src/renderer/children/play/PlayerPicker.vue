<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { COMPUTER_LEVELS, MAX_PLAYERS, studentIdsOf, type Player } from '../../../core/games/players'
import { COMPUTER_AVATARS, GUEST_AVATARS, TEAM_AVATARS } from '../../../core/roster/avatars'
import { byFullName } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FittedName from '../../ui/FittedName.vue'
import { charactersOf } from './characters'
import ChildGrid from './ChildGrid.vue'

const { students } = defineProps<{ students: Student[]; withTeams: boolean; withComputers: boolean }>()
const players = defineModel<Player[]>({ required: true })

const characters = computed(() => charactersOf(players.value, students))
const chosenIds = computed(() => studentIdsOf(players.value))
const isFull = computed(() => players.value.length >= MAX_PLAYERS)
const hasRoomForComputer = computed(
  () => !isFull.value && players.value.filter(({ kind }) => kind === 'computer').length < COMPUTER_AVATARS.length,
)

function add(player: Player) {
  players.value = [...players.value, player]
}

function toggle(studentId: string) {
  const seat = players.value.findIndex((player) => player.kind === 'student' && player.studentId === studentId)
  if (seat < 0) add({ kind: 'student', studentId })
  else players.value = players.value.toSpliced(seat, 1)
}
</script>

<template>
  <div class="picker">
    <ChildGrid :students="students.toSorted(byFullName)" :chosen-ids :is-full @pick="toggle" />

    <div class="others">
      <button type="button" :disabled="isFull" @click="add({ kind: 'guest' })">
        <Plus aria-hidden="true" />
        <AvatarIcon :avatar="GUEST_AVATARS[0]" />{{ $t('players.addGuest') }}
      </button>
      <button v-if="withTeams" type="button" :disabled="isFull" @click="add({ kind: 'team' })">
        <Plus aria-hidden="true" />
        <AvatarIcon :avatar="TEAM_AVATARS[0]" />{{ $t('players.addTeam') }}
      </button>
      <button
        v-for="level in withComputers ? COMPUTER_LEVELS : []"
        :key="level"
        type="button"
        :disabled="!hasRoomForComputer"
        @click="add({ kind: 'computer', level })"
      >
        <Plus aria-hidden="true" />
        <AvatarIcon :avatar="COMPUTER_AVATARS[0]" />{{ $t(`players.addComputer.${level}`) }}
      </button>
    </div>

    <ol class="ring" :aria-label="$t('players.atTheTable')">
      <li v-for="(character, seat) in characters" :key="character.name">
        <button
          type="button"
          :aria-label="$t('players.takeOut', { name: character.name })"
          @click="players = players.toSpliced(seat, 1)"
        >
          <AvatarIcon :avatar="character.avatar" size="1.9rem" />
          <FittedName :name="character.name" />
          <X class="push" aria-hidden="true" />
        </button>
      </li>
      <li v-for="free in MAX_PLAYERS - players.length" :key="free" class="free" aria-hidden="true">
        {{ players.length + free }}
      </li>
    </ol>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto auto;
  gap: var(--space-3);
  min-height: 0;
}

.others,
.ring {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.4rem;

  button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: 100%;
    height: 3.2rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-m);
    font-weight: bold;
    line-height: 1.1;
    text-align: start;

    &:disabled {
      opacity: 0.5;
    }
  }
}

.others button {
  justify-content: center;
  background: var(--desk);
  box-shadow: inset 0 0 0 1px var(--line);
}

.ring {
  padding: var(--space-2);
  border-radius: var(--radius-l);
  background: var(--grass);

  button {
    padding: 0 var(--space-1);
    background: var(--paper);
    box-shadow: var(--shadow-s);
    animation: pop var(--steady) var(--ease);
  }
}

.free {
  display: grid;
  place-items: center;
  height: 3.2rem;
  border: 0.12rem dashed var(--reed);
  border-radius: var(--radius-m);
  color: var(--teal-dark);
}
</style>
