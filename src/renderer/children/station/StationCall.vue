<script setup lang="ts">
import { Hand, UserX } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { isTest } from '../../../api/station'
import { t } from '../../locales'
import { listText, shortLabel } from '../../locales/format'
import MuteButton from '../play/MuteButton.vue'
import { useIdleTimer } from '../play/idle-timer'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FittedName from '../../ui/FittedName.vue'
import { vFocus } from '../../ui/focus'
import ReadAloud from '../../ui/ReadAloud.vue'
import RiverScene from '../../ui/RiverScene.vue'
import { playSound } from '../../ui/sounds'
import type { Calls } from './calls'
import StopButton from './StopButton.vue'

/** One call, large enough to be seen across the room. */
const { calls } = defineProps<{ calls: Calls }>()

const { next, called, after, classmates, isResting, passOver, answer } = calls
const { minutes } = useSchool().settings.stationOptions
const isFetching = ref(false)

const children = called.value.map((student) => ({ ...student, name: shortLabel(student, classmates.value) }))
const count = children.length
const names = computed(() => listText(children.map(({ name }) => name)))
const heading = computed(() => (isFetching.value ? t('station.fetch', { names: names.value }) : t('station.yourTurn')))

const idleTimer = useIdleTimer(() => {
  const isUnanswered = count > 0 && !isResting.value && idleTimer.hasWaitedFor('call')
  return isUnanswered && passOver(next.value?.studentIds ?? [], 'no-reply')
})

onMounted(() => count > 0 && playSound('right'))
</script>

<template>
  <RiverScene far-bank="30vh" near-bank="24vh">
    <header class="row">
      <MuteButton />
      <ReadAloud v-if="count > 0" :text="isFetching ? heading : $t('station.call', { names })" />
      <p v-if="after" class="after">
        {{ $t('station.after') }}<AvatarIcon :avatar="after.avatar" />
        <strong class="one-line">{{ shortLabel(after, classmates) }}</strong>
      </p>
      <StopButton class="push" />
    </header>

    <section v-if="count > 0" class="call" :class="{ alone: count === 1 }">
      <!-- The focus rests on the call, so that the last child's Enter starts nothing. -->
      <div v-focus class="sign" tabindex="-1" role="status">
        <h1 class="two-lines">
          {{ heading }}<span v-if="!isFetching" class="for-screen-readers">{{ names }}</span>
        </h1>
        <p v-if="isTest(next?.activity)">{{ $t(`${next?.activity}.name`) }}</p>
        <p v-else>{{ $t('station.what', { activity: $t(`${next?.activity}.name`), n: minutes }) }}</p>
      </div>
      <div class="row buttons">
        <AppButton class="here" large tone="sunny" :icon="Hand" @click="answer">{{
          $t('station.here', count)
        }}</AppButton>
        <AppButton large :icon="UserX" @click="isFetching = true">{{ $t('station.notMe') }}</AppButton>
      </div>
      <ul>
        <li v-for="({ id, name, avatar }, place) in children" :key="id" class="panel" :style="{ '--place': place }">
          <AvatarIcon :avatar :size="count === 1 ? '12rem' : '9rem'" />
          <h2><FittedName :name /></h2>
          <AppButton large :label="$t('station.notHereLabel', { name })" @click="passOver([id], 'not-here')">{{
            $t('station.notHere')
          }}</AppButton>
        </li>
      </ul>
    </section>
    <section v-else-if="next" class="panel nobody">
      <h1>{{ $t(isTest(next.activity) ? 'station.allSat' : 'station.nobody') }}</h1>
      <p>{{ $t(isTest(next.activity) ? 'station.allSatText' : 'station.nobodyText') }}</p>
    </section>
  </RiverScene>
</template>

<style scoped>
header {
  flex-wrap: nowrap;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-3) 0;
  white-space: nowrap;
}

.after {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-width: 0;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-l);
}

.call {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  place-content: space-evenly;
  justify-items: center;
  min-height: 0;
  padding: 0 var(--space-3) var(--space-3);
  text-align: center;
}

.sign {
  max-width: 100%;
  padding: var(--space-1) 3rem var(--space-2);
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: var(--shadow-s);
  font-size: var(--text-l);

  h1 {
    color: var(--teal-dark);
    font-size: var(--text-2xl);
    line-height: 1.2;
  }
}

ul {
  display: flex;
  grid-row: 2;
  gap: var(--space-3);
  justify-content: center;
  width: 100%;
}

li.panel {
  display: grid;
  flex: 0 1 17rem;
  grid: auto 1fr auto / minmax(0, 1fr);
  gap: var(--space-2);
  place-items: center;
  min-width: 0;
  padding: var(--space-4) var(--space-2);
  animation: pop var(--steady) var(--ease) calc(var(--place) * 120ms) backwards;

  h2 {
    max-width: 100%;
    font-size: 2.8rem;
    line-height: 1.15;
  }

  button {
    font-size: var(--text-m);
  }
}

.alone li.panel {
  flex-basis: 32rem;

  h2 {
    font-size: 5rem;
  }
}

.buttons {
  grid-row: 3;
  gap: var(--space-5);

  .here {
    min-height: 4.6rem;
    padding-inline: 3rem;
    font-size: var(--text-2xl);
  }
}

.nobody {
  margin: auto;
  font-size: var(--text-l);
  text-align: center;
}
</style>
