<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import type { Paper } from '../../api/settings'
import { useLoaded } from '../ui/loaded'
import { loaded, type PlannedPage } from './printout'

/** A page as wide as its place on the screen. It is drawn once it is nearly in sight, so a long job costs little. */
const { page, paper, isLandscape } = defineProps<{
  page: PlannedPage | undefined
  paper: Paper
  isLandscape: boolean
}>()

const SIDES_MM: Record<Paper, [number, number]> = { a4: [210, 297], letter: [215.9, 279.4] }

const size = computed(() => {
  const [width, height] = isLandscape ? SIDES_MM[paper].toReversed() : SIDES_MM[paper]
  return { aspectRatio: `${width} / ${height}`, '--paper-width': `${width}mm` }
})

const frame = useTemplateRef('frame')
const isNear = ref(false)
const observer = new IntersectionObserver(
  (entries) => (isNear.value ||= entries.some(({ isIntersecting }) => isIntersecting)),
  { scrollMargin: '600px' },
)
const drawing = useLoaded(async () => (page && isNear.value ? loaded(page) : null))

onMounted(() => frame.value && observer.observe(frame.value))
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <div ref="frame" class="scaled-page" :style="size">
    <div class="true-size"><component :is="drawing" v-if="drawing" /></div>
  </div>
</template>

<style scoped>
.scaled-page {
  position: relative;
  container-type: inline-size;
  overflow: clip;
  background: white;
  box-shadow: var(--shadow-s);
}

/* Scaled and not zoomed, so that every line breaks where it will on paper. */
.true-size {
  position: absolute;
  top: 0;
  left: 0;
  scale: calc(100cqw / var(--paper-width));
  transform-origin: 0 0;
}
</style>
