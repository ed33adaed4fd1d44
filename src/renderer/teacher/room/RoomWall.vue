<script setup lang="ts">
import { computed } from 'vue'
import type { RoomOnWall } from '../../../api/room'
import { classRiverLife } from '../../../core/lesson/class-river'
import RiverLife from '../../ui/river-life/RiverLife.vue'
import RiverScene from '../../ui/RiverScene.vue'
import JoinLine from './JoinLine.vue'
import JoinSteps from './JoinSteps.vue'

/** What the class sees while they work at their screens. It names nobody. */
const { room } = defineProps<{ room: RoomOnWall; wall: RoomOnWall['wall'] }>()

const life = computed(() => classRiverLife(room.answerCount))
const lifeAtFirst = life.value
</script>

<template>
  <RiverScene v-if="wall === 'river'" far-bank="24vh" near-bank="24vh" open-water>
    <RiverLife :count="life" :new-from="lifeAtFirst" />
    <div class="sign">
      <h1>{{ $t('roomWall.river') }}</h1>
      <p>{{ $t('roomWall.answers', room.answerCount) }}</p>
    </div>
    <JoinLine class="sign join" :room />
    <slot />
  </RiverScene>
  <RiverScene v-else far-bank="11rem" near-bank="7rem">
    <section class="panel steps">
      <h1>{{ $t('roomDesk.joinTitle') }}</h1>
      <JoinSteps :url="room.url" :code="room.code" />
      <p>{{ $t('roomDesk.inSoFar', room.childCount) }}</p>
    </section>
  </RiverScene>
</template>

<style scoped>
h1 {
  color: var(--teal-dark);
  font-size: 1.5em;
  line-height: 1.2;
}

.sign {
  margin: var(--space-3) auto;
  padding: var(--space-1) var(--space-5) var(--space-2);
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: var(--shadow-s);
  text-align: center;

  &:not(.join) {
    font-size: var(--text-xl);
  }
}

.join {
  margin-top: auto;
}

section.steps {
  display: grid;
  gap: var(--space-4);
  width: 61rem;
  margin: auto;
  padding: var(--space-6);
  font-size: 1.75rem;

  > h1,
  > p {
    text-align: center;
  }
}
</style>
