<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { LessonState } from '../../../api/lessons'
import type { GameName } from '../../../core/games'
import { range } from '../../../core/lists'
import { MAX_PLAYERS, MIN_PLAYERS, type Player } from '../../../core/games/players'
import { isTeamGame } from '../../../core/games/teams'
import { call } from '../../bridge'
import { charactersOf } from '../../children/play/characters'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useLoaded } from '../../ui/loaded'
import { playHere } from './navigation'

const { activity, state } = defineProps<{ activity: GameName; state: LessonState }>()

const router = useRouter()
const { classId, facts, startedMs } = state.lesson
const count = ref(MIN_PLAYERS)
const players = computed(() => range(1, count.value).map((): Player => ({ kind: 'team' })))

const unfinished = useLoaded(async () =>
  (await call('games.unfinished', { classId })).find(
    (game) => game.activity === activity && isTeamGame(game.players) && game.playedMs >= startedMs,
  ),
)

function play(gameId: string) {
  return state.hasSecondDisplay ? call('projector.setGame', { gameId }) : playHere(router, { activity, gameId })
}

async function deal() {
  const { gameId } = await call('games.deal', { activity, classId, players: players.value, facts })
  await play(gameId)
}
</script>

<template>
  <FormDialog
    width="38rem"
    :title="$t(`${activity}.inTeams.name`)"
    :action-label="$t('lesson.teams.start')"
    :action="deal"
  >
    <div class="field">
      {{ $t('lesson.teams.howMany') }}
      <ChoiceGroup
        v-model="count"
        large
        :label="$t('lesson.teams.howMany')"
        :choices="range(MIN_PLAYERS, MAX_PLAYERS)"
        :label-of="String"
      />
    </div>
    <ul class="row">
      <li v-for="{ name, avatar } in charactersOf(players, [])" :key="name">
        <AvatarIcon :avatar size="3rem" />{{ name }}
      </li>
    </ul>
    <p class="quiet">{{ $t('lesson.teams.note') }}</p>
    <AppButton v-if="unfinished" tone="sunny" @click="play(unfinished.id)">{{ $t('lesson.teams.carryOn') }}</AppButton>
  </FormDialog>
</template>

<style scoped>
ul {
  gap: var(--space-4);
}

li {
  display: grid;
  justify-items: center;
  font-weight: bold;
}
</style>
