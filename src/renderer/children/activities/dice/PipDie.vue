<script setup lang="ts">
/** Its size comes from `--die-size`. A die that runs only to 3 is teal, and rounder. Null is a blank face. */
const { sides = 6 } = defineProps<{ value: number | null; sides?: number }>()

/** The places of the pips on a face of three rows of three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
</script>

<template>
  <svg
    class="die"
    :class="{ 'to-three': sides === 3 }"
    viewBox="0 0 100 108"
    role="img"
    :aria-label="value === null ? $t('dice.notRolled') : $t('dice.die', { value })"
  >
    <rect class="side" x="2" y="10" width="96" height="96" :rx="sides === 3 ? 34 : 17" />
    <rect class="face" x="2" y="2" width="96" height="96" :rx="sides === 3 ? 34 : 17" />
    <circle
      v-for="pip in PIPS[value ?? 0]"
      :key="pip"
      :cx="50 + ((pip % 3) - 1) * (sides === 3 ? 21 : 25)"
      :cy="50 + (Math.floor(pip / 3) - 1) * (sides === 3 ? 21 : 25)"
      r="9.5"
    />
  </svg>
</template>

<style scoped>
.die {
  --edge: #b9b29b;
  display: block;
  flex: none;
  width: var(--die-size, 5rem);
  fill: var(--ink);
}

.face {
  fill: white;
  stroke: var(--edge);
  stroke-width: 2.5;
}

.side {
  fill: var(--edge);
}

.to-three {
  --edge: var(--teal-dark);
  fill: white;

  .face {
    fill: #1d7480;
  }
}
</style>
