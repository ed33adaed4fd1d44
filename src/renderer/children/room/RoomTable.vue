<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, defineAsyncComponent, provide } from 'vue'
import { useRouter } from 'vue-router'
import { Problem } from '../../../api/problem'
import { call } from '../../bridge'
import { describeFailure } from '../../locales'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import AppButton from '../../ui/AppButton.vue'
import RiverScene from '../../ui/RiverScene.vue'
import { activities } from '../activities'
import { AT_TABLE } from '../play/at-table'
import { useSeats } from './seats'

const gameScreens = new Map(activities.map(({ id, screen }) => [id, defineAsyncComponent(screen)]))

const router = useRouter()
const seats = useSeats()
const table = computed(() => seats.table)

provide(AT_TABLE, { playAgain: (gameId) => call('tables.playAgain', { gameId }) })
</script>

<template>
  <component :is="gameScreens.get(table.activity)" v-if="table?.gameId" :key="table.gameId" :game-id="table.gameId" />
  <RiverScene v-else>
    <section class="panel waiting" role="status">
      <AnimalNumber :value="4" aria-hidden="true" />
      <h1>{{ $t(table ? 'tables.noGame' : seats.scene?.isFinishing ? 'everyone.allDone' : 'tables.finding') }}</h1>
      <p v-if="table?.problem">{{ describeFailure(new Problem(table.problem.code, table.problem.values)) }}</p>
      <AppButton large :icon="Users" @click="router.push({ name: 'seats' })">{{
        $t('room.notUs', seats.children.length)
      }}</AppButton>
    </section>
  </RiverScene>
</template>

<style scoped>
.waiting {
  --animal-height: 10rem;
  display: grid;
  gap: var(--space-4);
  justify-items: center;
  width: 34rem;
  margin: auto;
  padding: var(--space-6);
  font-size: var(--text-l);
  text-align: center;
}

h1 {
  color: var(--teal-dark);
}
</style>
