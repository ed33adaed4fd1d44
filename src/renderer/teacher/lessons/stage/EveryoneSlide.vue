<script setup lang="ts">
import type { Scene } from '../../../../api/lessons'
import BigSum from '../../../ui/BigSum.vue'
import FactPicture from '../../../ui/FactPicture.vue'
import { useRoomOnWall } from '../../room/room-status'
import JoinLine from '../../room/JoinLine.vue'

defineProps<{ scene: Extract<Scene, { name: 'everyone' }> }>()

const room = useRoomOnWall()
</script>

<template>
  <div v-if="scene.wrongAnswers" class="revealed">
    <BigSum :fact="scene.fact" is-answered />
    <FactPicture class="array" :fact="scene.fact" />
    <div v-if="scene.wrongAnswers.length > 0" class="others">
      <h2>{{ $t('everyone.talkAbout') }}</h2>
      <ul>
        <!-- A count of one would set the class guessing whose it was. -->
        <li v-for="{ given, times } in scene.wrongAnswers" :key="given">
          <strong>{{ $t('everyone.whyNotThis', { given }) }}</strong>
          <span v-if="times > 1">{{ $t('everyone.times', times) }}</span>
        </li>
      </ul>
    </div>
  </div>

  <div v-else class="asking">
    <h2>{{ $t('everyone.typeIt') }}</h2>
    <BigSum :fact="scene.fact" :is-answered="false" />
    <div class="count">
      <template v-if="room">
        <progress :value="room.answeredCount" :max="room.askedCount || 1" aria-hidden="true" />
        <p>{{ $t('everyone.countIn', { n: room.answeredCount, all: room.askedCount }) }}</p>
        <JoinLine :room />
      </template>
      <p v-else-if="room === null">{{ $t('everyone.roomClosed') }}</p>
    </div>
  </div>
</template>

<style scoped>
.asking,
.count {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
}

h2 {
  color: var(--teal);
  font-size: 3.4rem;
}

.count {
  align-content: start;
  height: 9.5rem;
  margin-top: var(--space-5);
  font-size: var(--text-2xl);
  font-weight: bold;
}

progress {
  width: 36rem;
  height: 1.6rem;
  overflow: hidden;
  border-radius: var(--radius-pill);
  appearance: none;

  &::-webkit-progress-bar {
    background: var(--track);
  }

  &::-webkit-progress-value {
    background: var(--teal);
  }
}

.revealed {
  --sum-size: 4.6rem;
  display: grid;
  grid: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  row-gap: var(--space-2);
  place-items: center;
  width: 100%;
  height: 100%;

  .big-sum {
    grid-column: 1 / -1;
  }
}

.array {
  width: 100%;
  font-size: 2rem;
}

.others {
  width: 12rem;
  margin-inline-start: var(--space-4);
  padding: var(--space-4);
  border-radius: var(--radius-l);
  background: var(--teal-pale);
  font-size: var(--text-xl);
  text-align: center;

  h2 {
    font-size: var(--text-xl);
  }

  li {
    display: grid;
    margin-top: var(--space-2);
    padding-block: var(--space-1);
    border-radius: var(--radius-m);
    background: white;
    font-size: var(--text-l);
  }

  strong {
    font-size: 3.2rem;
    line-height: 1.1;
  }
}
</style>
