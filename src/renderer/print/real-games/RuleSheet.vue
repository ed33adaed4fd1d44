<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import { i18n, t } from '../../locales'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import CardHalf from './CardHalf.vue'
import type { RealGame } from './options'
import PrintedRoll from './PrintedRoll.vue'

const { game } = defineProps<{ paper: Paper; game: RealGame }>()

const textOf = (part: string) => t(`realGames.rules.${game}.${part}`)
const stepsOf = (part: string) =>
  Object.keys(i18n.global.tm(`realGames.rules.${game}.${part}`)).map((n) => textOf(`${part}.${n}`))
</script>

<template>
  <PaperSheet :paper>
    <div class="top">
      <SheetHeading :kind="$t('realGames.rules.kind')" :title="$t(`${game}.name`)" :lines="[textOf('aim')]" />
      <AnimalNumber :value="game === 'pairs' ? 42 : 7" aria-hidden="true" />
    </div>
    <div class="rules" :class="game">
      <section>
        <h3>{{ $t('realGames.rules.need') }}</h3>
        <p>{{ textOf('need') }}</p>
      </section>
      <section v-for="part in ['setUp', 'play']" :key="part">
        <h3>{{ $t(`realGames.rules.${part}`) }}</h3>
        <ol>
          <li v-for="step in stepsOf(part)" :key="step">{{ step }}</li>
        </ol>
      </section>
      <figure>
        <div v-if="game === 'pairs'" class="pair">
          <div v-for="card in ['7x6', '42']" :key="card"><CardHalf :card animals /></div>
        </div>
        <PrintedRoll v-else :roll="{ target: 7, dice: [6, 5, 4, 1, 2] }" />
        <figcaption>{{ textOf('example') }}</figcaption>
      </figure>
      <section>
        <h3>{{ $t('realGames.rules.winning') }}</h3>
        <p>{{ textOf('winning') }}</p>
      </section>
      <section>
        <h3>{{ $t('realGames.rules.more') }}</h3>
        <ul>
          <li v-for="step in stepsOf('more')" :key="step">{{ step }}</li>
        </ul>
      </section>
    </div>
  </PaperSheet>
</template>

<style scoped>
.top {
  --animal-height: 21mm;
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.rules {
  display: grid;
  flex: 1;
  gap: 2mm;
  align-content: space-between;
  padding-bottom: 2mm;
  font-size: 12pt;

  &.dice {
    font-size: 12.5pt;
  }
}

section {
  display: grid;
  grid-template-columns: 28mm minmax(0, 1fr);
  padding-top: 2.5mm;
  border-top: 0.3mm solid var(--water-deep);
}

h3 {
  color: var(--teal);
  font-size: 1.05em;
}

ol,
ul {
  display: grid;
  gap: 1.2mm;
  padding-inline-start: 6mm;
  list-style: revert;
}

li::marker {
  color: var(--teal);
  font-weight: bold;
}

figure {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 5mm;
  align-items: center;
  padding: 3mm 5mm;
  border: 0.4mm solid var(--sun-dark);
  border-radius: 4mm;
  white-space: pre-line;
}

.pair {
  display: flex;
  gap: 4mm;
  zoom: 0.52;

  & > * {
    width: 42mm;
    height: 57mm;
  }
}
</style>
