<script setup lang="ts">
import { computed } from 'vue'
import { range } from '../../../core/lists'
import { fullName } from '../../../core/roster/names'
import { dateText, isolated } from '../../locales/format'
import BrandMark from '../../ui/BrandMark.vue'
import { pictureOf } from '../../ui/river-life/pictures'
import PaperSheet from '../PaperSheet.vue'
import { fitted } from '../text-fit'
import type { Award } from './options'
import PrizeRosette from './PrizeRosette.vue'
import RiverFrieze from './RiverFrieze.vue'

const { award } = defineProps<{
  award: Award
  title: string
  praise: string
  proof: string
  scene: 'boats' | 'ducks'
}>()

const NAME_BOX = { widthMm: 168, heightMm: 24, mostPoints: 48, weight: 'bold' } as const
const PRAISE_BOX = { widthMm: 205, heightMm: 10, mostPoints: 22, weight: 'bold' } as const

const FLAG_COLOURS = ['var(--teal)', 'var(--sun)', '#e8826b', 'var(--grass-dark)', 'var(--water-deep)']
const FLAGS_A_SWAG = 10

/** Two swags of bunting, each a parabola 140 wide that sags by 7. */
const flags = range(0, 2 * FLAGS_A_SWAG - 1).map((index) => {
  const along = ((index % FLAGS_A_SWAG) + 0.5) / FLAGS_A_SWAG
  const tilt = (Math.atan((28 * (1 - 2 * along)) / 140) * 180) / Math.PI
  const place = `translate(${((index + 0.5) * 140) / FLAGS_A_SWAG} ${28 * along * (1 - along)}) rotate(${tilt})`
  return { place, colour: FLAG_COLOURS[index % FLAG_COLOURS.length] }
})

const name = computed(() => isolated(fullName(award.student)))
</script>

<template>
  <PaperSheet :paper="award.paper" landscape bare>
    <div class="frame">
      <svg class="bunting" viewBox="0 0 280 19" aria-hidden="true">
        <path v-for="{ place, colour } in flags" :key="place" d="M-5 0h10l-5 11z" :transform="place" :fill="colour" />
        <path d="M0 0q70 14 140 0q70 14 140 0" fill="none" stroke="var(--teal-dark)" stroke-width=".45" />
      </svg>
      <RiverFrieze :scene />
      <PrizeRosette class="rosette" :avatar="award.student.avatar" />
      <img class="sky" :src="pictureOf(scene === 'boats' ? 'balloon' : 'butterfly')" alt="" />

      <div class="words">
        <h2>{{ title }}</h2>
        <div>
          <p class="to">{{ $t('certificate.awardedTo') }}</p>
          <p class="name" :style="fitted(name, NAME_BOX, 1.2).style">{{ name }}</p>
        </div>
        <p class="praise" :style="fitted(praise, PRAISE_BOX).style">{{ praise }}</p>
        <slot />
        <p class="proof">{{ proof }}</p>
        <div class="signed">
          <p>
            <strong class="one-line">{{ isolated(award.schoolClass.name) }}</strong>
            <span>{{ $t('certificate.class') }}</span>
          </p>
          <p>
            <span>{{ $t('certificate.teacher') }}</span>
          </p>
          <p>
            <strong>{{ dateText(new Date()) }}</strong>
            <span>{{ $t('certificate.date') }}</span>
          </p>
        </div>
      </div>
    </div>
    <p class="maker">
      <BrandMark /><strong v-if="award.schoolClass.isSample">{{ $t('sample.onPaper') }}</strong>
    </p>
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 1.5mm;
}

.frame {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  border: 1.4mm solid var(--teal);
  border-radius: 7mm;
}

.bunting,
.sky,
.frame > .rosette {
  position: absolute;
}

.frame > .rosette {
  top: 27mm;
  left: 8mm;
  rotate: -6deg;
}

.sky {
  top: 29mm;
  right: 11mm;
  width: 26mm;
  rotate: 6deg;
}

.words {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  height: 100%;
  padding: 22mm 0 27mm;
  text-align: center;
}

h2 {
  color: var(--teal);
  font-size: 27pt;
  line-height: 1.1;
}

.to {
  color: var(--ink-soft);
  font-size: 15pt;
}

.name {
  width: 172mm;
  font-weight: bold;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.praise {
  color: var(--teal-dark);
  font-weight: bold;
}

.proof {
  color: var(--ink-soft);
  font-size: 11pt;
}

.signed {
  display: grid;
  grid-template-columns: repeat(3, 48mm);
  gap: 7mm;
  align-items: end;
  height: 17mm;

  p > * {
    display: block;
  }

  span {
    border-top: 0.25mm solid var(--ink-soft);
    color: var(--ink-soft);
    font-size: 9pt;
  }
}

.maker {
  display: flex;
  gap: 6mm;
  justify-content: center;
  color: var(--ink-soft);
  font-size: 8.5pt;
}
</style>
