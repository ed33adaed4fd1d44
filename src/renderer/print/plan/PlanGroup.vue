<script setup lang="ts">
import { computed } from 'vue'
import { factOf } from '../../../core/facts/fact'
import { remedyFor } from '../../../core/learning/remedies'
import type { AdultGroup } from '../../../core/learning/rota'
import type { Student } from '../../../core/roster/student'
import { equationText, factText, shortLabel, withWholeSums } from '../../locales/format'
import { strategyText } from '../../ui/flash-card-words'
import { groupTitle } from '../../ui/progress/cause-wording'
import SplitArray from '../../ui/SplitArray.vue'
import SheetSection from '../SheetSection.vue'
import { fitted } from '../text-fit'

/** All that an adult needs for a group, with no screen. Two groups or fewer leave room for the arrays. */
const { group, classmates } = defineProps<{
  group: AdultGroup
  number: number
  classmates: Student[]
  isCrowded: boolean
}>()

const NAME_BOX = { widthMm: 32.5, heightMm: 4.2, mostPoints: 9, weight: 'bold' } as const

const names = computed(() =>
  classmates.filter(({ id }) => group.studentIds.includes(id)).map((one) => shortLabel(one, classmates)),
)
const facts = computed(() => group.pairs[0] ?? group.facts)
const remedy = computed(() => remedyFor(group.need))
</script>

<template>
  <SheetSection :title="$t('rota.sheet.group', { number, title: withWholeSums(groupTitle(group)) })">
    <div class="group" :class="{ crowded: isCrowded }">
      <div class="steps">
        <p>
          <strong>{{ $t('rota.sheet.do') }}</strong>
          {{ remedy.picture && withWholeSums($t(`rota.sheet.pictures.${remedy.picture}`)) }}
          {{ $t(`rota.sheet.work.${remedy.work}`) }}
        </p>
        <template v-if="isCrowded">
          <p v-for="fact in facts" :key="fact">
            <strong>{{ equationText(fact) }}</strong> {{ withWholeSums(strategyText(factOf(fact))) }}
          </p>
        </template>
        <p v-else>{{ $t('rota.sheet.right') }}</p>
      </div>
      <table>
        <thead>
          <tr>
            <th class="name" scope="col">{{ $t('rota.sheet.tick') }}</th>
            <th v-for="fact in facts" :key="fact" scope="col">{{ factText(fact) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(name, index) in names" :key="index">
            <th class="name whole-name" scope="row" :style="fitted(name, NAME_BOX, 1.1).style">{{ name }}</th>
            <td v-for="fact in facts" :key="fact" />
          </tr>
        </tbody>
      </table>
      <ul v-if="!isCrowded" class="arrays">
        <li v-for="fact in facts" :key="fact">
          <strong>{{ equationText(fact) }}</strong><SplitArray :fact="factOf(fact)" />
        </li>
      </ul>
    </div>
  </SheetSection>
</template>

<style scoped>
.group {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 80mm;
  gap: 2mm 5mm;
  align-items: start;
  font-size: 10.5pt;

  &.crowded {
    font-size: 9pt;
    line-height: 1.2;
  }
}

.steps {
  display: grid;
  gap: 1mm;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 9pt;
  line-height: 1.1;
  table-layout: fixed;
}

th,
td {
  height: 4.4mm;
  padding: 0;
  border: 0.2mm solid var(--line-strong);
}

.name {
  width: 36mm;
  padding-inline: 1.5mm;
  text-align: start;
}

thead th {
  font-weight: normal;
}

.arrays {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-column: 1 / -1;
  gap: 4mm;

  li {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 38mm;
    text-align: center;
  }

  figure {
    font-size: 8pt;
  }
}
</style>
