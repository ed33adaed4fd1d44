<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { t } from '../../locales'
import { listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { vFocus } from '../../ui/focus'
import RiverLife from '../../ui/river-life/RiverLife.vue'
import { RIVER_LIFE } from '../../ui/river-life/things'
import { playSound } from '../../ui/sounds'

/** A child's own stretch of river, with what has come since `before`. When one stretch is full, the next begins. */
const { life, before = Infinity } = defineProps<{ life: number; before?: number; heading: string }>()

const MOST_NAMED = 2

const lastStretch = Math.floor((life - 1) / RIVER_LIFE.length)
const stretch = ref(lastStretch)
const start = computed(() => stretch.value * RIVER_LIFE.length)

const news = computed(() => {
  const count = Math.max(0, life - before)
  const names = Array.from({ length: Math.min(count, MOST_NAMED) }, (_, index) =>
    t(`riverLife.${RIVER_LIFE[(life - 1 - index) % RIVER_LIFE.length]?.kind}`),
  )
  if (count > MOST_NAMED) names.push(t('sitting.river.more', { n: count - MOST_NAMED }))
  return count > 0 ? t('sitting.river.new', { things: listText(names) }) : t('sitting.river.grows')
})

onMounted(() => life > before && playSound('finish'))
</script>

<template>
  <div class="own-river">
    <RiverLife :key="stretch" :count="life - start" :new-from="Math.max(0, before - start)" />
    <div v-focus class="sign" role="status" tabindex="-1">
      <h2>{{ heading }}</h2>
      <p>{{ news }}</p>
      <span class="for-screen-readers">{{ $t('sitting.river.count', { n: life }) }}</span>
    </div>
    <div class="row buttons">
      <AppButton
        v-if="lastStretch > 0"
        large
        :icon="ChevronLeft"
        :label="$t('sitting.river.upstream')"
        :disabled="stretch === 0"
        @click="stretch -= 1"
      />
      <slot />
      <AppButton
        v-if="lastStretch > 0"
        large
        :icon="ChevronRight"
        :label="$t('sitting.river.downstream')"
        :disabled="stretch === lastStretch"
        @click="stretch += 1"
      />
    </div>
  </div>
</template>

<style scoped>
.own-river {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  padding: var(--space-3) 0 var(--space-5);
}

.sign {
  max-width: 30rem;
  padding: var(--space-1) var(--space-5) var(--space-2);
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: var(--shadow-s);
  text-align: center;
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-xl);
}

.buttons {
  gap: var(--space-4);
}
</style>
