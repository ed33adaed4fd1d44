<script setup lang="ts">
import { computed } from 'vue'
import { pictureOf } from './pictures'
import { RIVER_LIFE } from './things'

/** Lies over a backdrop whose banks are each 24% high. The things from index `newFrom` on pop in, once. */
const { count, newFrom = Infinity } = defineProps<{ count: number; newFrom?: number }>()

const POP_EVERY_MS = 350
const LAST_POP_BY_MS = 2500

const things = computed(() => {
  const shown = RIVER_LIFE.slice(0, Math.max(count, 0))
  const gapMs = Math.min(POP_EVERY_MS, LAST_POP_BY_MS / Math.max(shown.length - newFrom, 1))
  return shown.map(({ kind, x, y, width, isFlipped }, index) => ({
    kind,
    classes: { flipped: isFlipped, new: index >= newFrom },
    style: {
      left: `${x}%`,
      bottom: `${100 - y}%`,
      zIndex: Math.round(y),
      '--size': width,
      '--delay': `${POP_EVERY_MS + Math.max(index - newFrom, 0) * gapMs}ms`,
    },
  }))
})
</script>

<template>
  <div class="river-life" aria-hidden="true">
    <span v-for="({ kind, classes, style }, index) in things" :key="index" class="thing" :class="classes" :style>
      <img :src="pictureOf(kind)" alt="" />
    </span>
  </div>
</template>

<style scoped>
.river-life {
  position: absolute;
  inset: 0;
  /* Level with the backdrop, so that it covers that and nothing else in the scene. */
  z-index: -1;
  overflow: hidden;
  pointer-events: none;
}

.thing {
  position: absolute;
  width: calc(var(--size) * min(var(--page-height) / 100, 0.75vw));
  translate: -50%;
}

img {
  display: block;
  width: 100%;
  transform-origin: bottom;
}

.flipped img {
  transform: scaleX(-1);
}

.new {
  img {
    animation: arrive 600ms cubic-bezier(0.3, 1.6, 0.5, 1) var(--delay) backwards;
  }

  &::after {
    content: '';
    position: absolute;
    inset: calc(var(--page-height) / -20);
    background: url('./sparkle.svg') center / contain no-repeat;
    opacity: 0;
    animation: sparkle 1600ms ease-out var(--delay);
  }
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.2;
  }
}

@keyframes sparkle {
  from {
    scale: 0.4;
  }

  20%,
  65% {
    opacity: 1;
  }

  to {
    rotate: 25deg;
    scale: 1.15;
  }
}
</style>
