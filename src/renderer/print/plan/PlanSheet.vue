<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { factOf } from '../../../core/facts/fact'
import type { Plan } from '../../../core/learning/plan'
import { t } from '../../locales'
import { equationText, withWholeSums } from '../../locales/format'
import { strategyText } from '../../ui/flash-card-words'
import { namesText, tablesText } from '../../ui/progress/plan-wording'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import SheetSection from '../SheetSection.vue'
import { fitted } from '../text-fit'
import PlanGroup from './PlanGroup.vue'

const { schoolClass, plan } = defineProps<{ paper: Paper; schoolClass: SchoolClass; plan: Plan }>()

const ALONE_BOX = { widthMm: 176, heightMm: 15, mostPoints: 10.5, weight: 'normal' } as const

const lines = computed(() => [
  ...(plan.weekTables.length > 0 ? [t('rota.sheet.week', { tables: tablesText(plan.weekTables) })] : []),
  t('rota.sheet.private'),
])
const alone = computed(() => namesText(plan.rota.aloneIds, schoolClass.students))
const isCrowded = computed(() => plan.rota.groups.length > 2)
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample" :style="{ '--section-gap': isCrowded ? '2.5mm' : '5mm' }">
    <SheetHeading :kind="$t('rota.sheet.title')" :title="schoolClass.name" :lines />
    <SheetSection v-if="plan.facts.length > 0" :title="$t('tomorrow.teach')">
      <ul class="facts">
        <li v-for="{ fact } in plan.facts" :key="fact">
          <strong>{{ equationText(fact) }}</strong> {{ withWholeSums(strategyText(factOf(fact))) }}
        </li>
      </ul>
    </SheetSection>
    <PlanGroup
      v-for="(group, index) in plan.rota.groups"
      :key="index"
      :group
      :number="index + 1"
      :classmates="schoolClass.students"
      :is-crowded
    />
    <SheetSection v-if="alone" :title="$t('rota.alone', plan.rota.aloneIds.length)" :note="$t('rota.aloneDo')">
      <p :style="fitted(alone, ALONE_BOX, 1.3).style">{{ alone }}</p>
    </SheetSection>
  </PaperSheet>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 4mm;

  strong {
    display: block;
    font-size: 13pt;
  }
}
</style>
