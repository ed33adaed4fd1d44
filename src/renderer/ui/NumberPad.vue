<script setup lang="ts">
import { Delete } from '@lucide/vue'

defineProps<{ withTimes?: boolean; inOneRow?: boolean }>()
const emit = defineEmits<{ press: [key: string] }>()

const ROW = [...'1234567890', 'Backspace']
const BLOCK = ['1', '2', '3', 'Backspace', '4', '5', '6', 'x', '7', '8', '9', '0']
</script>

<template>
  <!-- For mouse and touch. A keyboard types the same keys directly, so these never take the focus. -->
  <div class="pad" :class="{ strip: inOneRow }" role="group" :aria-label="$t('typing.pad')" @mousedown.prevent>
    <template v-for="key in inOneRow ? ROW : BLOCK" :key>
      <span v-if="key === 'x' && !withTimes" />
      <button
        v-else
        type="button"
        tabindex="-1"
        data-repeats
        :class="{ sign: !/\d/.test(key) }"
        :aria-label="key === 'Backspace' ? $t('typing.rubOut') : undefined"
        @click="emit('press', key)"
      >
        <Delete v-if="key === 'Backspace'" aria-hidden="true" />
        <template v-else>{{ key === 'x' ? $t('common.times') : key }}</template>
      </button>
    </template>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid: repeat(3, 3.25rem) / repeat(4, 3.25rem);
  gap: 0.4rem;
}

.strip {
  grid: 3.25rem / repeat(11, 3.25rem);
}

button {
  display: grid;
  place-items: center;
  border-radius: var(--radius-m);
  background: var(--teal-pale);
  box-shadow: 0 0.16rem 0 #a9cfd0;
  font-size: var(--text-xl);
  font-weight: bold;

  &:active {
    translate: 0 0.12rem;
  }
}

.sign {
  background: var(--sun-pale);
  box-shadow: 0 0.16rem 0 #e6cd8a;
}
</style>
