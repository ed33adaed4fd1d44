<script setup lang="ts">
import { pictureOf } from '../../ui/river-life/pictures'

defineProps<{ scene: keyof typeof SCENES }>()
</script>

<script lang="ts">
/** A picture, the middle of its foot in hundredths from the left and millimetres from the bottom, and its width. */
type Placed = [kind: string, x: number, y: number, widthMm: number]

const BANKS: Placed[] = [
  ['willow', 7, 19, 34],
  ['bulrushes', 3.5, 1, 17],
  ['apple-tree', 93.5, 19, 29],
  ['bulrushes', 96.5, 1, 17],
]

const SCENES = {
  boats: [
    ...BANKS,
    ['rabbit', 15.5, 18, 11],
    ['tulips', 85.5, 18.5, 10],
    ['lily', 14, 3, 15],
    ['otter', 29, 3, 25],
    ['paper-boat', 42, 6, 13],
    ['narrowboat', 59, 2.5, 42],
    ['goldfish', 75, 5, 12],
    ['frog', 86, 2, 16],
  ],
  ducks: [
    ...BANKS,
    ['fox', 15.5, 18, 13],
    ['sunflower', 85.5, 18.5, 9],
    ['turtle', 16, 3, 18],
    ['duckling', 33, 4, 10],
    ['duckling', 39, 5, 10],
    ['duckling', 45, 3.5, 11],
    ['duck', 53.5, 3, 22],
    ['trout', 71, 3, 16],
    ['lily', 85, 3, 16],
  ],
} satisfies Record<string, Placed[]>
</script>

<template>
  <div class="frieze" aria-hidden="true">
    <svg viewBox="0 0 280 30" preserveAspectRatio="none">
      <path d="M0 2q30-5 62 5t78 4t78-4t62-5v28H0z" fill="var(--hill)" />
      <path d="M0 12q35-3 70 1t70 0t70 0t70-1v18H0z" fill="var(--sand)" />
      <path d="M0 13.5q35-3 70 1t70 0t70 0t70-1v17H0z" fill="#b5dfe7" />
      <path
        class="ripples"
        d="M56 25q2 2 4 0q2 2 4 0q2 2 4 0M122 28q2 2 4 0q2 2 4 0M214 18q2 2 4 0q2 2 4 0q2 2 4 0M22 18q2 2 4 0q2 2 4 0"
      />
    </svg>
    <img
      v-for="([kind, x, y, width], index) in SCENES[scene]"
      :key="index"
      :src="pictureOf(kind)"
      alt=""
      :style="{ left: `${x}%`, bottom: `${y}mm`, width: `${width}mm` }"
    />
  </div>
</template>

<style scoped>
.frieze,
svg {
  position: absolute;
  bottom: 0;
  left: 0;
  width: 100%;
  height: 30mm;
}

.ripples {
  fill: none;
  stroke: white;
  stroke-linecap: round;
  stroke-width: 0.5;
}

img {
  position: absolute;
  translate: -50%;
}
</style>
