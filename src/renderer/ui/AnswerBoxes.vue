<script setup lang="ts">
import { computed } from 'vue'
import { boxesOf, waitingBox, type Wanted } from '../../core/facts/typing'

const { text, wanted } = defineProps<{ text: string; wanted: Wanted }>()
const emit = defineEmits<{ tap: [box: number] }>()

const boxes = computed(() => boxesOf(text, wanted))
const nextBox = computed(() => waitingBox(text, wanted))
</script>

<template>
  <div class="boxes" role="status" tabindex="-1" :aria-label="$t('typing.yourAnswer')">
    <template v-for="(box, index) in boxes" :key="index">
      <span v-if="index > 0">{{ $t('common.times') }}</span>
      <span
        class="answer-box"
        :class="{ next: index === nextBox, only: boxes.length === 1 }"
        @click="emit('tap', index)"
        >{{ box }}</span
      >
    </template>
  </div>
</template>

<style scoped>
.boxes {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  font-size: 2.1rem;
  font-weight: bold;
}

.answer-box {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 4.2rem;
  height: calc(4.4rem * var(--box-scale, 1));
  border: 0.18rem solid var(--line-strong);
  border-radius: var(--radius-m);
  background: white;
}

.only {
  width: calc(6.5rem * var(--box-scale, 1));
  font-size: calc(2.8rem * var(--box-scale, 1));
}

.next {
  border-color: var(--teal);
  background: var(--sun-pale);

  &::after {
    content: '?';
    color: var(--sun-dark);
  }
}
</style>
