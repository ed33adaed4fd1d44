<script setup lang="ts">
/** `openWater` leaves the river empty, for a screen that puts its own things on it. */
defineProps<{ openWater?: boolean }>()

const TREES = [
  [40, 1.15],
  [135, 0.8],
  [330, 0.6],
  [610, 0.7],
  [1010, 0.6],
  [1290, 0.75],
  [1470, 0.85],
  [1565, 1.2],
] as const

const RIPPLES = [
  [4, 18],
  [22, 78],
  [36, 10],
  [58, 86],
  [72, 16],
  [88, 58],
  [14, 50],
  [93, 24],
] as const
</script>

<template>
  <div class="backdrop" aria-hidden="true">
    <svg class="far" viewBox="0 0 1600 260" preserveAspectRatio="xMidYMax slice">
      <circle cx="1380" cy="62" r="38" fill="#fdeeb5" />
      <g fill="white" opacity=".8">
        <path d="M210 84a20 20 0 0 1 22-26a30 30 0 0 1 56-6a22 22 0 0 1 34 32z" />
        <path d="M1090 66a16 16 0 0 1 18-20a25 25 0 0 1 46-5a18 18 0 0 1 28 25z" />
      </g>
      <path d="M0 140q190-80 420-20t460-14t420 8t300-24v170H0z" fill="#cfe7c9" />
      <path d="M0 170q260-70 560-14t560-8t480-4v116H0z" fill="var(--hill)" />
      <g v-for="[x, scale] in TREES" :key="x" :transform="`translate(${x} 196) scale(${scale})`">
        <path d="M-5 0l2-60h6l2 60z" fill="#a9855a" />
        <path d="M-26-34a24 24 0 0 1-10-44a36 36 0 0 1 72 0a24 24 0 0 1-10 44z" fill="#8fc57f" />
        <path d="M-26-34a24 24 0 0 1-18-34q14 30 70 34z" fill="#7db870" />
      </g>
      <path d="M0 192q300-26 620-4t560-2t420-2v76H0z" fill="var(--grass)" />
    </svg>

    <div class="river">
      <svg class="shore top" viewBox="0 0 1600 40" preserveAspectRatio="none">
        <path d="M0 0h1600v26q-150 20-360 4t-440 2t-420-2t-380 4z" fill="var(--sand)" />
        <path d="M0 0h1600v14q-170 20-380 4t-430 2t-410-2t-380 3z" fill="var(--grass)" />
      </svg>
      <svg
        v-for="[x, y] in RIPPLES"
        :key="x"
        class="ripple"
        viewBox="0 0 64 10"
        :style="{ left: `${x}%`, top: `${y}%` }"
      >
        <path d="M2 3q7.5 8 15 0q7.5 8 15 0q7.5 8 15 0q7.5 8 15 0" />
      </svg>
      <svg v-if="!openWater" class="lily" viewBox="0 0 120 70">
        <path d="M56 40l-30 19a44 22 0 1 1 22 3z" fill="#6fb271" />
        <ellipse cx="103" cy="58" rx="15" ry="7" fill="#85c180" />
        <g fill="#fbd3dc" stroke="#ee9fb4" stroke-width="1.2">
          <path d="M62 36q-20 0-24-14q16-2 24 14q8-16 24-14q-4 14-24 14z" />
          <path d="M62 36q-16-10-12-24q10 6 12 24q2-18 12-24q4 14-12 24z" />
          <path d="M62 36q-10-14 0-29q10 15 0 29z" fill="#fff0f3" />
        </g>
      </svg>
      <svg class="shore bottom" viewBox="0 0 1600 40" preserveAspectRatio="none">
        <path d="M0 40h1600V10q-200-16-420 0t-420-2t-400 2T0 6z" fill="var(--sand)" />
        <path d="M0 41h1600V24q-190-16-410 0t-430-2t-390 2T0 20z" fill="var(--grass)" />
      </svg>
    </div>

    <div class="near">
      <svg v-for="side in ['left', 'right']" :key="side" class="reeds" :class="side" viewBox="0 0 110 190">
        <g fill="var(--grass-dark)">
          <path
            d="M8 190Q14 110 0 60q26 50 22 130zM50 190q6-70 42-104q-26 44-28 104zM70 190q10-40 40-56q-24 26-26 56z"
          />
        </g>
        <g fill="none" stroke="var(--reed)" stroke-width="3.5" stroke-linecap="round">
          <path d="M26 190Q30 90 24 6M44 190q2-80 14-146" />
        </g>
        <g fill="#9a6a3d">
          <rect x="19" y="16" width="12" height="44" rx="6" transform="rotate(-3 25 38)" />
          <rect x="49" y="54" width="11" height="38" rx="5.5" transform="rotate(8 54 73)" />
        </g>
        <path d="M28 190q0-60-26-90q36 26 38 90zM40 190q8-50 32-66q-18 30-20 66z" fill="var(--reed)" />
        <g
          v-for="[x, y] in [
            [84, 172],
            [102, 182],
          ]"
          :key="x"
          :transform="`translate(${x} ${y})`"
        >
          <circle r="5" fill="none" stroke="white" stroke-width="6" stroke-dasharray="0 5.24" stroke-linecap="round" />
          <circle r="3" fill="var(--sun)" />
        </g>
      </svg>
    </div>
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  inset: 0;
  z-index: -1;
  display: grid;
  grid: var(--far-bank) 1fr var(--near-bank) / 100%;
  background: var(--sky);
}

.far {
  width: 100%;
  /* WebKit would take 100% for the height of the whole grid. */
  height: calc(var(--far-bank) + 1px);
}

.river,
.near {
  position: relative;
}

.river {
  background: linear-gradient(var(--water-deep), var(--water) 45%);

  svg {
    position: absolute;
  }
}

.shore {
  width: 100%;
  height: 1.9rem;
}

.bottom {
  bottom: -1px;
}

.ripple {
  width: 4rem;
  fill: none;
  stroke: white;
  stroke-linecap: round;
  stroke-width: 2;
  opacity: 0.45;
}

.lily {
  inset: auto 1.5% 12% auto;
  width: 7rem;
}

.near {
  background: linear-gradient(var(--grass), #9acb78);
}

.reeds {
  position: absolute;
  bottom: 0;
  height: 11rem;
}

.right {
  right: 0;
  scale: -1 1;
}
</style>
