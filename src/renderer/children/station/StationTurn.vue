<script setup lang="ts">
import { DoorOpen, Play, UserX } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import type { NextCall } from '../../../api/station'
import { isGameName } from '../../../core/games'
import { activityEntry } from '../activities'
import { shortLabel } from '../../locales/format'
import StillThere from '../play/StillThere.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import RiverScene from '../../ui/RiverScene.vue'
import type { Calls } from './calls'
import { provideTurn } from './running-turn'
import StopButton from './StopButton.vue'

/** The called children's activity, with the station's own questions in front of it. */
const { classId, next, calls } = defineProps<{ classId: string; next: NextCall; calls: Calls }>()

const { question, gameId, hadGap, leave, disown } = provideTurn(classId, next, calls)
const screen = defineAsyncComponent({
  loader: activityEntry(next.activity).screen,
  loadingComponent: RiverScene,
  delay: 0,
})
const children = calls.called.value.map((student) => ({
  ...student,
  name: shortLabel(student, calls.classmates.value),
}))
const count = children.length
const shown = computed(() => (calls.saving.failure.value ? null : question.value))
const carryOn = () => (question.value = null)
</script>

<template>
  <component :is="screen" v-if="!isGameName(next.activity)" :class-id :student-id="next.studentIds[0]" />
  <component :is="screen" v-else-if="gameId" :key="gameId" :game-id />
  <RiverScene v-else />

  <AppDialog v-if="shown === 'pause'" :title="$t('game.paused')" large @close="carryOn">
    <AppButton large tone="primary" :icon="Play" @click="carryOn">{{ $t('game.carryOn') }}</AppButton>
    <AppButton large :icon="UserX" @click="question = 'not-me'">{{ $t('station.notMe') }}</AppButton>
    <AppButton large :icon="DoorOpen" @click="leave">{{ $t('station.haveToGo', count) }}</AppButton>
    <StopButton />
  </AppDialog>
  <AppDialog v-else-if="shown === 'not-me'" :title="$t('station.wrongName')" width="34rem" large @close="carryOn">
    <AppButton large tone="primary" :icon="Play" @click="carryOn">{{ $t('station.rightName') }}</AppButton>
    <p>{{ $t(hadGap ? 'station.wrongNameAfterGap' : 'station.wrongNameText') }}</p>
    <AppButton v-for="{ id, name, avatar } in children" :key="id" large @click="disown(id)">
      <AvatarIcon :avatar /><span class="one-line">{{ $t('station.iAmNot', { name }) }}</span>
    </AppButton>
    <template v-if="count === 1 && !hadGap">
      <p>{{ $t('station.onlyJustCame') }}</p>
      <AppButton large :icon="DoorOpen" @click="leave">
        <span class="one-line">{{ $t('station.hasGone', { name: children[0]?.name }, 1) }}</span>
      </AppButton>
    </template>
  </AppDialog>
  <StillThere
    v-else-if="shown === 'away'"
    :children
    :classmates="calls.classmates.value"
    @here="carryOn"
    @gone="leave"
  />
</template>

<style scoped>
p {
  margin-bottom: calc(-1 * var(--space-2));
  text-align: center;
}
</style>
