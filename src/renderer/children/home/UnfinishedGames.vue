<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { UnfinishedGame } from '../../../api/games'
import { clockText, dateText, listText } from '../../locales/format'
import { charactersOf } from '../play/characters'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'

const { games } = defineProps<{ games: UnfinishedGame[] }>()

const AT_A_TIME = 2

const router = useRouter()
const first = ref(0)

const shown = computed(() =>
  games
    .slice(first.value, first.value + AT_A_TIME)
    .map((game) => ({ ...game, characters: charactersOf(game.players, game.students) })),
)

function showMore() {
  first.value = first.value + AT_A_TIME < games.length ? first.value + AT_A_TIME : 0
}
</script>

<template>
  <div class="games">
    <button
      v-for="game in shown"
      :key="game.id"
      type="button"
      class="panel game"
      @click="router.push({ name: game.activity, params: { gameId: game.id } })"
    >
      <Play class="play" aria-hidden="true" />
      <span class="words">
        <strong>{{ $t('home.carryOn', { game: $t(`${game.activity}.name`) }) }}</strong>
        <span class="one-line">
          <AvatarIcon v-for="({ avatar }, seat) in game.characters" :key="seat" :avatar size="1.5rem" />
          {{ listText(game.characters.map(({ name }) => name)) }}
        </span>
        <span class="quiet">{{
          $t('common.dateAndTime', { date: dateText(new Date(game.playedMs)), time: clockText(game.playedMs) })
        }}</span>
      </span>
    </button>
    <AppButton v-if="games.length > AT_A_TIME" large @click="showMore">{{ $t('home.moreGames') }}</AppButton>
  </div>
</template>

<style scoped>
.games {
  display: flex;
  gap: var(--space-4);
  align-items: center;
}

.game {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  width: 21rem;
  padding: var(--space-3) var(--space-4);
  text-align: start;
}

.words {
  display: grid;
  min-width: 0;
}

.play {
  color: var(--sun-dark);
  font-size: var(--text-xl);
  fill: var(--sun);
}
</style>
